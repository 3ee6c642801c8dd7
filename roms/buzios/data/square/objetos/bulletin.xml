<objeto segmento="bulletin" x="600" y="308" escala="75" parar="560,362">
  <nome><en>Paper on the door</en><pt>Papel na porta</pt><ru>Листок на двери</ru></nome>
  <condicoes><variavel nome="act" valor="1"/></condicoes>
  <observar>
    <condicoes><variavel nome="step" valor="read"/></condicoes>
    <fala>
      <en>Thin, slanting writing. I can find an L, and a B... The rest runs away from me.</en>
      <pt>Letra fina e inclinada. Acho um L, um B... O resto foge de mim.</pt>
      <ru>Почерк тонкий, косой. Вот Л, а вот Б... Остальные от меня разбегаются.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>One of those words is "all". I wish I knew which.</en>
      <pt>Uma dessas palavras é "todos". Queria saber qual.</pt>
      <ru>Одно из этих слов — «все». Знать бы, какое.</ru>
    </fala>
  </observar>
  <pegar>
    <fala>
      <en>It is stuck fast. And everyone is watching who touches it.</en>
      <pt>Está bem colado. E todo mundo repara em quem põe a mão.</pt>
      <ru>Приклеен намертво. И все смотрят, кто его тронет.</ru>
    </fala>
  </pegar>
  <falar><fala>
    <en>It talks, but only to people who can read.</en>
    <pt>Ele fala, mas só com quem sabe ler.</pt>
    <ru>Он говорит, но только с теми, кто умеет читать.</ru>
  </fala></falar>
  <combinar com="slip">
    <fala>
      <en>Domingos writes round. This leans as if it were running away.</en>
      <pt>A letra de Domingos é redonda. Esta se inclina como quem foge.</pt>
      <ru>Домингус пишет кругло. А тут буквы клонятся, будто убегают.</ru>
    </fala>
  </combinar>
</objeto>
