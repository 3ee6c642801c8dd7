<item segmento="item.cloth">
  <nome><en>Cloth</en><pt>Pano</pt><ru>Ткань</ru></nome>
  <observar><fala>
    <en>There is room for four lines.</en>
    <pt>Cabem quatro linhas.</pt>
    <ru>Как раз поместятся четыре строчки.</ru>
  </fala></observar>
  <combinar com="slip">
    <fala>
      <en>I don't need to copy it any more. I need my needle.</en>
      <pt>Não preciso mais copiar. Preciso é da agulha.</pt>
      <ru>Мне больше не нужно списывать. Мне нужна иголка.</ru>
    </fala>
  </combinar>
  <combinar com="threaded">
    <fala>
      <en>LUCAS. He wanted to know why not. Nobody ever gave him a good answer.</en>
      <pt>LUCAS. Vivia perguntando por que não. Ninguém nunca deu uma boa resposta.</pt>
      <ru>ЛУКАС. Он всё спрашивал: почему бы и нет? Никто так толком и не ответил.</ru>
    </fala>
    <fala>
      <en>LUÍS. The first word I ever read.</en>
      <pt>LUÍS. A primeira palavra que eu li.</pt>
      <ru>ЛУИС. Первое слово, которое я прочла.</ru>
    </fala>
    <fala>
      <en>JOÃO. Small stitches, Master. I know.</en>
      <pt>JOÃO. Ponto miúdo, mestre. Eu sei.</pt>
      <ru>ЖУАН. Мелкими стежками, мастер. Я помню.</ru>
    </fala>
    <fala>
      <en>MANUEL. M is two hills. He taught me that.</en>
      <pt>MANUEL. O M são dois morros. Foi ele que me ensinou.</pt>
      <ru>МАНУЭЛ. М — это два холма. Он сам меня научил.</ru>
    </fala>
    <narrar>
      <en>The last name takes longest. It is hard to see the needle.</en>
      <pt>O último nome é o que mais demora. Está difícil enxergar a agulha.</pt>
      <ru>Последнее имя она вышивает дольше всех. Иголку почему-то плохо видно.</ru>
    </narrar>
    <remover_inventario item="cloth"/>
    <adicionar_inventario item="names"/>
    <variavel nome="step" valor="names"/>
  </combinar>
</item>
