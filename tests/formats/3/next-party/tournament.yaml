title: Påskslaget
date: 2027-03-27
language: en
players: [Anna, Bo, Cia]
