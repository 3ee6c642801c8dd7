<item segmento="item.threaded">
  <nome><en>Threaded needle</en><pt>Agulha com linha</pt><ru>Иголка с ниткой</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>Master João told me to keep it. I have.</en>
      <pt>Mestre João mandou guardar. Eu guardei.</pt>
      <ru>Мастер Жуан велел её беречь. Я сберегла.</ru>
    </fala>
  </observar>
  <observar><fala>
    <en>Ready for anything that tears.</en>
    <pt>Pronta para qualquer rasgão.</pt>
    <ru>Теперь никакая прореха не страшна.</ru>
  </fala></observar>
</item>
