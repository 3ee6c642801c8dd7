<objeto segmento="pigeon.0 pigeon.1" passo="40" x="800" y="490" espelhar="sim" parar="730,490">
  <nome><en>Pigeon</en><pt>Pombo</pt><ru>Голубь</ru></nome>
  <observar><fala>
    <en>Nobody is watching this one.</en>
    <pt>Este aqui ninguém está vigiando.</pt>
    <ru>За этим никто не следит.</ru>
  </fala></observar>
  <falar><fala><en>Coo. No comment.</en><pt>Pruu. Nada a declarar.</pt><ru>Гур-гур. Без комментариев.</ru></fala></falar>
  <pegar><fala>
    <en>It was born free, and it knows.</en>
    <pt>Nasceu livre, e sabe disso.</pt>
    <ru>Он родился свободным и знает это.</ru>
  </fala></pegar>
</objeto>
