# An evening of Battleships. Every key is optional: remove the # in front of one to set it.
# `sankaskepp check` says what this prints, and `sankaskepp build` writes the kit.
# To reword or remove a sentence of the kit, use "Change the words" in `sankaskepp open`.

# title: Friday at sea
# date: 2027-01-15        # written out in the kit's language; any other text prints as typed
language: [sv, en]        # one kit for each

# Names, a number of lines to fill in by hand, or {file: guests.csv}.
# A guest can have a language of their own: - {name: Kim, language: en}
players: 4

grid: 6x6                 # columns x rows, from 2 to 26
targets: 3                # or, in its place, `ships: classic` (on 10x10) or `ships: [3, 2, 2]`
shots: 10                 # for each player in a match, or unlimited
# points: {win: 2, draw: 1, loss: 0}
# starters: planned       # print who starts, instead of drawing lots
# board: glasses          # hide empty glasses on a set, instead of rings on paper
# house_rules: [The winner picks the music.]
# drinks_note: false      # for children: no word of drinks

# Everybody meets everybody, unless these say otherwise. `sankaskepp suggest` helps to choose.
# matches_each: 4         # instead of meeting everyone once
# groups: 2               # of 3 players or more, dealt in the order listed
# finals: 4               # 2, 4, 8 or 16 go on to a knock-out
# bronze: true            # a match for third place, with 4 or more finalists
# tables: 2               # matches played at the same time; if left out, one for each group
# minutes: 90             # the time that you have; a longer evening gets a warning
# most_tables: 4          # the tables that you have; no suggestion needs more

# page_size: letter       # instead of a4
# duplex: true            # for printing on both sides
# large_print: true       # nothing under 16 pt; or for one guest: - {name: Ulla, large_print: true}
# fonts: [MyFont.otf]     # for names in scripts that the system has no font for
# scorer: false           # no QR code
