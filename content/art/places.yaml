places: {}
