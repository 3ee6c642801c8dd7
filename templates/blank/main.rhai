// The empty handheld, shown while `play --watch` waits for a cartridge that loads.

fn report() { #{ playing: false } }
