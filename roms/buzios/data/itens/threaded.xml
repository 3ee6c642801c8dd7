<item segmento="item.threaded">
  <nome><en>Threaded needle</en><pt>Agulha com linha</pt></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala><en>Master João told me to keep it. I have.</en><pt>Mestre João mandou guardar. Eu guardei.</pt></fala>
  </observar>
  <observar><fala><en>Ready for anything that tears.</en><pt>Pronta para qualquer rasgão.</pt></fala></observar>
</item>
