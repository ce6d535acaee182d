# Five at the kitchen table, with a line left for a late guest.
title: Fredagsslaget
date: 2027-01-15
language: sv
players:
  - Anna
  - Björn
  - Cecilia
  - {name: Kim, language: en}
  - ""
