# In a hint, in place of the D-pad, where the glass itself is touched.
touch-finger = finger
touch-entry = { $heading }: { $text }
