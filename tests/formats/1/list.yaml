players: {file: guests.csv}
board: glasses
scorer: {url: "http://192.168.1.20:9000/skepp"}
