players: {file: guests.csv, column: Name, reply: Game, mix: Team}
groups: 2
large_print: true
minutes: 10
most_tables: 1
