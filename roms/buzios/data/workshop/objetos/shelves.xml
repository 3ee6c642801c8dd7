<objeto area="800,68,248,110" parar="1010,380">
  <nome><en>Shelves of cloth</en><pt>Estante de panos</pt><ru>Полки с тканями</ru></nome>
  <observar>
    <condicoes><variavel nome="act" valor="4"/></condicoes>
    <fala>
      <en>He was saving the dark one, for a coat of his own.</en>
      <pt>O escuro ele estava guardando para uma casaca dele mesmo.</pt>
      <ru>Тёмную он берёг на камзол для себя.</ru>
    </fala>
  </observar>
  <observar>
    <fala>
      <en>It all comes through Portugal, and gets dearer at every stop.</en>
      <pt>Tudo passa por Portugal, e fica mais caro a cada parada.</pt>
      <ru>Всё это везут через Португалию, и на каждой остановке оно дорожает.</ru>
    </fala>
  </observar>
  <pegar>
    <condicoes><variavel nome="step" valor="sew"/><nao><tem item="cloth"/></nao></condicoes>
    <fala>
      <en>The roll is too heavy. I must cut a piece.</en>
      <pt>A peça é pesada demais. Tenho que cortar um pedaço.</pt>
      <ru>Рулон слишком тяжёлый. Надо отрезать кусок.</ru>
    </fala>
  </pegar>
  <pegar><fala><en>I have no need of cloth.</en><pt>Não estou precisando de pano.</pt><ru>Ткань мне не нужна.</ru></fala></pegar>
  <combinar com="scissors">
    <condicoes><variavel nome="step" valor="sew"/><nao><tem item="cloth"/></nao></condicoes>
    <adicionar_inventario item="cloth"/>
    <fala>
      <en>Measure twice, cut once. The dark one, that he was saving for himself.</en>
      <pt>Medir duas vezes, cortar uma. O escuro, que ele guardava para si.</pt>
      <ru>Семь раз отмерь, один отрежь. Тёмную, ту, что он берёг для себя.</ru>
    </fala>
  </combinar>
  <combinar com="scissors">
    <fala>
      <en>One piece is enough. He hated waste.</en>
      <pt>Um pedaço basta. Ele detestava desperdício.</pt>
      <ru>Одного куска хватит. Он терпеть не мог, когда переводят добро.</ru>
    </fala>
  </combinar>
</objeto>
