touch-finger = dedo
touch-entry = { $heading }: { $text }
