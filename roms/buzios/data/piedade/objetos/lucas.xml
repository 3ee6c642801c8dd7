<objeto area="150,140,100,240" parar="285,405">
  <nome><en>First bust</en><pt>Primeiro busto</pt><ru>Первый бюст</ru></nome>
  <observar>
    <fala>
      <en>Lucas Dantas, soldier. He looks as if he is about to ask why not.</en>
      <pt>Lucas Dantas, soldado. Parece que vai perguntar por que não.</pt>
      <ru>Лукас Дантас, солдат. Вот-вот спросит: почему бы и нет?</ru>
    </fala>
    <variavel nome="read-lucas"/>
  </observar>
  <falar>
    <fala>
      <en>We choose who governs now. My gran never misses a vote.</en>
      <pt>Agora a gente escolhe quem governa. Minha avó não perde uma eleição.</pt>
      <ru>Теперь мы сами выбираем, кому править. Моя бабушка ни одних выборов не пропускает.</ru>
    </fala>
  </falar>
  <pegar><fala><en>He belongs to everyone.</en><pt>Ele é de todo mundo.</pt><ru>Он принадлежит всем.</ru></fala></pegar>
</objeto>
