<item figure="candle.lit">
  <name>Lit candle</name>
  <look><say>A small light, to make a big one.</say></look>
</item>
