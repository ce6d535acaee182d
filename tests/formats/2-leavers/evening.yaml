title: Vårslaget
date: 2027-04-09
players: [Anna, Bo, Cia, Dan, Eva, Finn]
groups: 2
finals: 4
