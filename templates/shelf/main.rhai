// The empty handheld, on whose screen the console draws its shelf.

fn report() { #{ playing: false } }
