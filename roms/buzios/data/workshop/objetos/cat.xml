<objeto segmento="cat.0 cat.1" passo="50" x="1110" y="500" espelhar="sim" parar="1030,495">
  <nome><en>Cat</en><pt>Gato</pt><ru>Кот</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>He still looks up whenever the door opens.</en>
      <pt>Ele ainda levanta a cabeça toda vez que a porta abre.</pt>
      <ru>Он до сих пор поднимает голову, когда открывается дверь.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>His name is Governor. He sleeps all day and takes a share of everything.</en>
      <pt>O nome dele é Governador. Dorme o dia todo e fica com uma parte de tudo.</pt>
      <ru>Его зовут Губернатор. Целый день спит и со всего берёт свою долю.</ru>
    </fala>
  </observar>
  <falar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala><en>I know. Me too.</en><pt>Eu sei. Eu também.</pt><ru>Знаю. Я тоже.</ru></fala>
  </falar>
  <falar><fala>
    <en>Any orders, Your Excellency? No? Good.</en>
    <pt>Alguma ordem, Excelência? Não? Ótimo.</pt>
    <ru>Будут приказания, ваше превосходительство? Нет? Вот и славно.</ru>
  </fala></falar>
  <animacao nome="cross" segmento="cat.0 cat.1" passo="8"/>
  <animacao nome="still" segmento="cat.0"/>
  <pegar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>For once, he lets me hold him.</en>
      <pt>Pela primeira vez, ele aceita colo.</pt>
      <ru>Впервые в жизни он идёт ко мне на руки.</ru>
    </fala>
  </pegar>
  <pegar>
    <iniciar_animacao nome="cross"/>
    <fala>
      <en>I tried that once. I still have the marks.</en>
      <pt>Já tentei uma vez. Ainda tenho as marcas.</pt>
      <ru>Один раз я попробовала. Следы до сих пор видны.</ru>
    </fala>
    <iniciar_animacao/>
  </pegar>
  <combinar com="thread"><fala>
    <en>I would never get it back.</en>
    <pt>Ele não ia devolver nunca.</pt>
    <ru>Назад он её уже не отдаст.</ru>
  </fala></combinar>
  <combinar><fala>
    <en>He sniffs it, and is not impressed.</en>
    <pt>Ele cheira e faz pouco caso.</pt>
    <ru>Понюхал и не одобрил.</ru>
  </fala></combinar>
</objeto>
