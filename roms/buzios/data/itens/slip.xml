<item segmento="item.slip">
  <nome><en>Slip of paper</en><pt>Papelzinho</pt></nome>
  <observar>
    <condicoes><variavel nome="act" minimo="3"/></condicoes>
    <fala><en>Luís. I wish I had asked for another word.</en><pt>Luís. Quem dera eu tivesse pedido outra palavra.</pt></fala>
  </observar>
  <observar>
    <fala>
      <en>L, U, I, S. Luís, in Domingos's round hand. I practise it every night.</en>
      <pt>L, U, I, S. Luís, na letra redonda de Domingos. Eu treino toda noite.</pt>
    </fala>
  </observar>
  <falar><fala><en>Lu-ís. There. I said what the paper says.</en><pt>Lu-ís. Pronto. Falei o que o papel fala.</pt></fala></falar>
</item>
