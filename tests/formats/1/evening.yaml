title: Vrijdag
date: 2027-01-15
language: [nl]
players:
  - Åsa Ek
  - {name: Kim, language: de}
  - ""
  - Bo
  - Cia
  - Dan
grid: {columns: 7, rows: 5}
targets: 4
shots: 12
points: {win: 3, draw: 1, loss: -1}
starters: planned
board: paper
tables: 2
page_size: letter
duplex: true
fonts: []
scorer: true
