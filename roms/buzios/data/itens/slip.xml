<item segmento="item.slip">
  <nome><en>Slip of paper</en><pt>Papelzinho</pt><ru>Записка</ru></nome>
  <observar>
    <condicoes><variavel nome="act" minimo="3"/></condicoes>
    <fala>
      <en>Luís. I wish I had asked for another word.</en>
      <pt>Luís. Quem dera eu tivesse pedido outra palavra.</pt>
      <ru>Луис. Лучше бы я попросила другое слово.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>L, U, I, S. Luís, in Domingos's round hand. I practise it every night.</en>
      <pt>L, U, I, S. Luís, na letra redonda de Domingos. Eu treino toda noite.</pt>
      <ru>Л, У, И, С. Луис, круглым почерком Домингуса. Я повторяю его каждый вечер.</ru>
    </fala>
  </observar>
  <falar><fala>
    <en>Lu-ís. There. I said what the paper says.</en>
    <pt>Lu-ís. Pronto. Falei o que o papel fala.</pt>
    <ru>Лу-ис. Вот. Я сказала то же, что и бумага.</ru>
  </fala></falar>
</item>
