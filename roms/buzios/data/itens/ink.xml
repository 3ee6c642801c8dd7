<item segmento="item.ink">
  <nome><en>Ink</en><pt>Tinta</pt><ru>Чернила</ru></nome>
  <observar>
    <fala>
      <en>All the words Domingos has not written yet.</en>
      <pt>Todas as palavras que Domingos ainda não escreveu.</pt>
      <ru>Все слова, которых Домингус ещё не написал.</ru>
    </fala>
  </observar>
  <combinar com="letter">
    <fala>
      <en>No! One blot and it proves nothing.</en>
      <pt>Não! Um borrão e ela não prova mais nada.</pt>
      <ru>Нет! Одна клякса — и оно уже ничего не докажет.</ru>
    </fala>
  </combinar>
</item>
