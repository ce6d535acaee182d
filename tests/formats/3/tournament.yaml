title: Nyårsslaget
date: 2026-12-31
language: en
players:
  - Åsa Ek
  - Bosse
  - {name: Cia, absent: true}
  - {name: Ulla, large_print: true}
  - Eva
  - Filip
  - {name: Gun, absent: true}
  - Hugo
groups: 2
finals: 4
bronze: true
minutes: 90
most_tables: 2
large_print: false
