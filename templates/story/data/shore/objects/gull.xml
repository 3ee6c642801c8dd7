<!-- The story does not need the gull. Players try everything, so give them answers. Two figures make it move. -->
<object figure="gull.0 gull.1" ticks="50" x="320" y="388" depth="460" stand="210,465">
  <name>Gull</name>
  <look><say>It thinks the boat is its own.</say></look>
  <talk><say>There is no need to shout.</say></talk>
  <take><say>Not with that beak.</say></take>
  <!-- With no `with`, this answers any item. -->
  <combine><say>It only wants fish.</say></combine>
</object>
