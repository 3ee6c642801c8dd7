# What the menus say to a finger, in place of words about keys or a mouse.

tap-closes-the-alert = Tap here to close this.
tap-switches-on = Tap here to switch it on again.
tap-player-about = Tap to change who is playing. Each has their own saves and scores.
tap-rewind-note = Each tap goes further back.
tap-full-screen-note = Fill the whole screen.
