<personagem segmento="manuel.0 manuel.1" passo="60" retrato="face.manuel" x="310" y="415" espelhar="sim">
  <nome><en>Manuel Faustino</en><pt>Manuel Faustino</pt><ru>Мануэл Фаустину</ru></nome>
  <condicoes><variavel nome="step" valor="meeting"/></condicoes>
  <observar>
    <fala>
      <en>He brought his sewing, so that his hands won't shake.</en>
      <pt>Trouxe a costura, para a mão não tremer.</pt>
      <ru>Взял с собой шитьё, чтобы руки не дрожали.</ru>
    </fala>
  </observar>
  <falar>
    <fala quem="manuel">
      <en>When this is over I'll open a school. You can do the small ones.</en>
      <pt>Quando isso acabar, vou abrir uma escola. Você fica com os pequenos.</pt>
      <ru>Когда всё кончится, я открою школу. Ты будешь учить малышей.</ru>
    </fala>
    <fala><en>I can only read one word.</en><pt>Eu só sei ler uma palavra.</pt><ru>Я умею читать только одно слово.</ru></fala>
    <fala quem="manuel">
      <en>That is one more than they can.</en>
      <pt>Já é uma a mais que eles.</pt>
      <ru>На одно больше, чем они.</ru>
    </fala>
  </falar>
</personagem>
