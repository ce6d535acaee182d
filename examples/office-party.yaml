# Names from a spreadsheet, several tables, and as little paper as possible.
title: The Third Floor Regatta
date: Thursday after work
language: en
players: {file: office-party.csv}
tables: 3
starters: planned
points: {win: 3, draw: 1, loss: 0}
page_size: letter
duplex: true
