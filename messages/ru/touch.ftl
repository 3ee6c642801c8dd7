touch-finger = палец
touch-entry = { $heading }: { $text }
