# Empty glasses on a set. Make the grid and the targets match the set's own.
title: Kräftskivan
players: Åsa, Erik, Maja
board: glasses
grid: 8x8
targets: 6
shots: 20
scorer: false
