<personagem segmento="gonzaga" retrato="face.gonzaga" x="690" y="490" espelhar="sim">
  <nome><en>Luís Gonzaga</en><pt>Luís Gonzaga</pt><ru>Луис Гонзага</ru></nome>
  <condicoes><variavel nome="act" valor="1"/><variavel nome="step" valor="mend"/></condicoes>
  <observar>
    <fala>
      <en>A soldier in a borrowed coat, with tired eyes and ink on his fingers.</en>
      <pt>Um soldado de farda emprestada, olhos cansados e tinta nos dedos.</pt>
      <ru>Солдат в чужом мундире. Глаза усталые, пальцы в чернилах.</ru>
    </fala>
  </observar>
  <falar>
    <escolha repetir="sim">
      <opcao id="tear">
        <texto><en>How did you tear it?</en><pt>Como foi que rasgou?</pt><ru>Как вы его порвали?</ru></texto>
        <fala quem="gonzaga">
          <en>On a nail. On a church door. I was... praying.</en>
          <pt>Num prego. Na porta da igreja. Eu estava... rezando.</pt>
          <ru>О гвоздь. На церковной двери. Я... молился.</ru>
        </fala>
      </opcao>
      <opcao id="army">
        <texto><en>Is it good to be a soldier?</en><pt>É bom ser soldado?</pt><ru>Хорошо быть солдатом?</ru></texto>
        <fala quem="gonzaga">
          <en>The pay is small and late, and the officers are white. I have sent many petitions about it.</en>
          <pt>O soldo é pouco e atrasa, e os oficiais são brancos. Já mandei muita petição sobre isso.</pt>
          <ru>Платят мало и не в срок, а офицеры все белые. Я подал об этом не одно прошение.</ru>
        </fala>
        <fala><en>Did they answer?</en><pt>E responderam?</pt><ru>И вам ответили?</ru></fala>
        <fala quem="gonzaga">
          <en>I expect they keep them somewhere.</en>
          <pt>Devem ter guardado em algum lugar.</pt>
          <ru>Надо думать, они где-то хранятся.</ru>
        </fala>
      </opcao>
      <opcao id="bye" sair="sim"><texto>
        <en>I'll be quick, sir.</en>
        <pt>É rapidinho, senhor.</pt>
        <ru>Я мигом, сеньор.</ru>
      </texto></opcao>
    </escolha>
  </falar>
  <combinar com="threaded">
    <fala quem="gonzaga">
      <en>The coat, child, not the soldier! It is hanging by the window.</en>
      <pt>A farda, menina, não o soldado! Está pendurada junto da janela.</pt>
      <ru>Мундир, девочка, а не солдата! Он висит у окна.</ru>
    </fala>
  </combinar>
</personagem>
