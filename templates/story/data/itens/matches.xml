<item segmento="matches">
  <nome><en>Matches</en><pt>Fósforos</pt></nome>
  <observar><fala><en>Short matches. They soon go out.</en><pt>Fósforos curtos. Apagam logo.</pt></fala></observar>
</item>
