# Nobody is late at our parties.
rules-late = { "" }
rules-show = Visa sedan era skepp för hela bordet.
