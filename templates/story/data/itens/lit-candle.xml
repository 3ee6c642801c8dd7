<item segmento="candle.lit">
  <nome><en>Lit candle</en><pt>Vela acesa</pt></nome>
  <observar><fala><en>A small light, to make a big one.</en><pt>Uma luz pequena, para acender uma grande.</pt></fala></observar>
</item>
