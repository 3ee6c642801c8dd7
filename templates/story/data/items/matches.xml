<item figure="matches">
  <name>Matches</name>
  <look><say>Short matches. They soon go out.</say></look>
</item>
