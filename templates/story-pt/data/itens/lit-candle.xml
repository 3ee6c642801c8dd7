<item segmento="candle.lit">
  <nome>Vela acesa</nome>
  <observar><fala>Uma luz pequena, para acender uma grande.</fala></observar>
</item>
