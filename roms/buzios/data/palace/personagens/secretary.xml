<personagem segmento="secretary.0 secretary.1" passo="60" retrato="face.secretary" x="890" y="450" espelhar="sim" parar="750,475">
  <nome><en>Secretary</en><pt>Secretário</pt><ru>Секретарь</ru></nome>
  <observar>
    <fala>
      <en>The governor's secretary. He has read so much that his eyes have worn out.</en>
      <pt>O secretário do governador. Leu tanto que gastou os olhos.</pt>
      <ru>Секретарь губернатора. Столько читал, что глаза сносились.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="step" valor="inside"/></condicoes>
    <fala quem="secretary">
      <en>Are you the ink? If you are not the ink, you are not here.</en>
      <pt>Você é a tinta? Se não é a tinta, não está aqui.</pt>
      <ru>Ты чернила? Если ты не чернила, тебя здесь нет.</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="proof"/></condicoes>
    <fala>
      <en>Sir, Domingos didn't write those papers.</en>
      <pt>Senhor, não foi Domingos que escreveu aqueles papéis.</pt>
      <ru>Сеньор, Домингус не писал этих листков.</ru>
    </fala>
    <fala quem="secretary">
      <en>Have you that in writing?</en>
      <pt>Tem isso por escrito?</pt>
      <ru>У тебя это есть в письменном виде?</ru>
    </fala>
  </falar>
  <falar>
    <condicoes><variavel nome="step" valor="hand"/></condicoes>
    <fala quem="secretary">
      <en>Show me something that you saw him write.</en>
      <pt>Mostre-me algo que você o tenha visto escrever.</pt>
      <ru>Покажи то, что он написал у тебя на глазах.</ru>
    </fala>
  </falar>
  <falar>
    <fala quem="secretary">
      <en>The petitions, on the desk. Lay the letter beside them.</en>
      <pt>As petições, sobre a mesa. Ponha a carta ao lado.</pt>
      <ru>Прошения на столе. Положи письмо рядом.</ru>
    </fala>
  </falar>
  <combinar com="ink">
    <remover_inventario item="ink"/>
    <variavel nome="step" valor="proof"/>
    <fala quem="secretary">
      <en>At last. You may go. Why have you not gone?</en>
      <pt>Até que enfim. Pode ir. Por que ainda não foi?</pt>
      <ru>Наконец-то. Можешь идти. Почему ты ещё не ушла?</ru>
    </fala>
    <fala>
      <en>I have something to show you, sir.</en>
      <pt>Tenho uma coisa para mostrar ao senhor.</pt>
      <ru>Я должна вам кое-что показать, сеньор.</ru>
    </fala>
  </combinar>
  <combinar com="letter">
    <condicoes><variavel nome="step" valor="proof"/></condicoes>
    <fala>
      <en>This was written while Domingos was in your jail. With no pen.</en>
      <pt>Isto foi escrito com Domingos preso na sua cadeia. Sem pena.</pt>
      <ru>Это написали, пока Домингус сидел у вас в тюрьме. Без пера.</ru>
    </fala>
    <fala quem="secretary">
      <en>He might have written it before. Can you prove that it is not his hand?</en>
      <pt>Pode ter escrito antes. Consegue provar que a letra não é dele?</pt>
      <ru>Он мог написать заранее. Докажешь, что почерк не его?</ru>
    </fala>
    <variavel nome="step" valor="hand"/>
  </combinar>
  <combinar com="slip">
    <condicoes><variavel nome="step" valor="hand"/></condicoes>
    <fala>
      <en>I watched him write this. His is round. The letter's is thin and slanting.</en>
      <pt>Este eu vi ele escrever. A dele é redonda. A da carta é fina e inclinada.</pt>
      <ru>Вот это он писал при мне. У него почерк круглый. А в письме тонкий и косой.</ru>
    </fala>
    <fala quem="secretary">
      <en>So it is. How very inconvenient. We have the wrong man.</en>
      <pt>De fato. Que enorme inconveniência. Prendemos o homem errado.</pt>
      <ru>В самом деле. Какое неудобство. Мы взяли не того.</ru>
    </fala>
    <fala quem="secretary">
      <en>You have young eyes. Find me this hand among those petitions, and your scribe is cleared.</en>
      <pt>Você tem olhos novos. Ache esta letra naquelas petições, e o seu escrevente está limpo.</pt>
      <ru>У тебя молодые глаза. Найди мне этот почерк среди прошений, и твой писарь оправдан.</ru>
    </fala>
    <variavel nome="step" valor="petitions"/>
  </combinar>
  <combinar>
    <condicoes><variavel nome="step" valor="inside"/></condicoes>
    <fala quem="secretary"><en>That is not ink.</en><pt>Isso não é tinta.</pt><ru>Это не чернила.</ru></fala>
  </combinar>
  <combinar com="letter">
    <condicoes><variavel nome="step" valor="petitions"/></condicoes>
    <iniciar_dialogo id="compare"/>
  </combinar>
  <combinar com="letter">
    <fala quem="secretary">
      <en>I have seen that. Now I need his own writing, to compare.</en>
      <pt>Essa eu já vi. Agora preciso da letra dele, para comparar.</pt>
      <ru>Это я уже видел. Теперь нужен его собственный почерк, для сравнения.</ru>
    </fala>
  </combinar>
  <combinar com="slip">
    <condicoes><variavel nome="step" valor="proof"/></condicoes>
    <fala quem="secretary">
      <en>One word. And what am I to compare it with?</en>
      <pt>Uma palavra. E devo compará-la com o quê?</pt>
      <ru>Одно слово. И с чем прикажешь его сравнивать?</ru>
    </fala>
  </combinar>
  <combinar><fala quem="secretary">
    <en>There is no shelf for that.</en>
    <pt>Não há prateleira para isso.</pt>
    <ru>Для этого у нас нет полки.</ru>
  </fala></combinar>
</personagem>
