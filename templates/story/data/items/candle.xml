<item figure="candle">
  <name>Candle</name>
  <look><say>It needs a flame.</say></look>
  <!-- Two items make a third. It works either way round, so the matches need not say it again. -->
  <combine with="matches">
    <remove_item item="candle"/>
    <remove_item item="matches"/>
    <add_item item="lit-candle"/>
    <say>Carefully, as Dad showed me. There!</say>
  </combine>
</item>
