# The people who share the console.

# In the set-up menu of a board game. $name is the seat's.
players-seat-about = { $name } is played by { $person }. Go left for the other players.
