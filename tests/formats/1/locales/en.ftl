house-heading = Huisregels
