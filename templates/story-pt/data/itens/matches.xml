<item segmento="matches">
  <nome>Fósforos</nome>
  <observar><fala>Fósforos curtos. Apagam logo.</fala></observar>
</item>
