<objeto area="326,192,124,76" parar="400,385">
  <nome><en>Slate</en><pt>Lousa</pt><ru>Грифельная доска</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>The soldiers wiped it when they searched the shop. Too late. I had learnt it.</en>
      <pt>Os soldados apagaram quando revistaram tudo. Tarde demais. Eu já tinha aprendido.</pt>
      <ru>Солдаты всё стёрли во время обыска. Поздно. Я уже выучила.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>I know nearly all my letters. They just won't hold hands and make words yet.</en>
      <pt>Já sei quase todas as letras. Elas só não querem dar as mãos e virar palavra.</pt>
      <ru>Я знаю почти все буквы. Они только никак не возьмутся за руки, чтобы вышло слово.</ru>
    </fala>
  </observar>
  <pegar>
    <fala>
      <en>It is nailed up. The letters I can take with me.</en>
      <pt>Está pregada. As letras eu levo na cabeça.</pt>
      <ru>Доска прибита. А буквы я и так унесу с собой.</ru>
    </fala>
  </pegar>
  <combinar com="chalk">
    <fala>
      <en>Not here. I am keeping the last of it for someone.</en>
      <pt>Aqui não. O restinho eu guardo para alguém.</pt>
      <ru>Не здесь. Последний кусочек я берегу для одного человека.</ru>
    </fala>
  </combinar>
</objeto>
