<object figure="matches" x="1010" y="372" depth="474" scale="85" stand="920,475">
  <name>Matches</name>
  <conditions><not><has item="matches"/><has item="lit-candle"/></not><not><variable name="lamp-lit"/></not></conditions>
  <look><say>A box of matches, nice and dry.</say></look>
  <take>
    <add_item item="matches"/>
    <say>Got them.</say>
  </take>
</object>
