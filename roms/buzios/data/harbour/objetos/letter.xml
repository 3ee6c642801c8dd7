<objeto segmento="letter.0 letter.1" passo="20" x="720" y="196" profundidade="386" escala="85" parar="660,404">
  <nome><en>Letter on the crane</en><pt>Carta no guindaste</pt><ru>Письмо на кране</ru></nome>
  <condicoes><variavel nome="step" valor="letter"/></condicoes>
  <observar>
    <fala>
      <en>There it is, caught in the ropes. One more gust and the fish will be reading it.</en>
      <pt>Lá está ela, presa nas cordas. Mais um pé de vento e quem vai ler são os peixes.</pt>
      <ru>Вот оно, застряло в канатах. Ещё один порыв ветра — и читать его будут рыбы.</ru>
    </fala>
  </observar>
  <pegar>
    <fala>
      <en>Too high, even on tiptoe. I need something long.</en>
      <pt>Alto demais, nem na ponta do pé. Preciso de uma coisa comprida.</pt>
      <ru>Высоко, даже на цыпочках. Нужно что-нибудь длинное.</ru>
    </fala>
  </pegar>
  <falar><fala>
    <en>Come down! It only flaps at me.</en>
    <pt>Desça daí! Ela só abana para mim.</pt>
    <ru>Спускайся! Только машет в ответ.</ru>
  </fala></falar>
  <combinar com="hook">
    <remover_inventario item="hook"/>
    <adicionar_inventario item="letter"/>
    <variavel nome="step" valor="door"/>
    <som id="good"/>
    <fala>
      <en>Got you! The same slanting writing as on the church door. And Domingos was locked up!</en>
      <pt>Peguei! A mesma letra inclinada da porta da igreja. E Domingos estava preso!</pt>
      <ru>Попалось! Тот же косой почерк, что на церковной двери. А Домингус сидел под замком!</ru>
    </fala>
    <fala quem="bento">
      <en>I'll have my hook back. If he didn't write it, child, somebody did. Think of that.</en>
      <pt>Dê cá o gancho. Se não foi ele que escreveu, menina, alguém foi. Pense nisso.</pt>
      <ru>Багор верни. Если писал не он, дочка, значит, писал кто-то другой. Подумай об этом.</ru>
    </fala>
    <narrar>
      <en>But Luzia is already thinking of the palace.</en>
      <pt>Mas Luzia já está com a cabeça no palácio.</pt>
      <ru>Но Лузия уже думает о дворце.</ru>
    </narrar>
  </combinar>
  <combinar><fala><en>That won't reach.</en><pt>Com isso não alcanço.</pt><ru>Этим не достать.</ru></fala></combinar>
</objeto>
