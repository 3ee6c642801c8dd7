<item segmento="item.cloth">
  <nome><en>Cloth</en><pt>Pano</pt></nome>
  <observar><fala><en>There is room for four lines.</en><pt>Cabem quatro linhas.</pt></fala></observar>
  <combinar com="slip">
    <fala>
      <en>I don't need to copy it any more. I need my needle.</en>
      <pt>Não preciso mais copiar. Preciso é da agulha.</pt>
    </fala>
  </combinar>
  <combinar com="threaded">
    <fala>
      <en>LUCAS. He wanted to know why not. Nobody ever gave him a good answer.</en>
      <pt>LUCAS. Vivia perguntando por que não. Ninguém nunca deu uma boa resposta.</pt>
    </fala>
    <fala><en>LUÍS. The first word I ever read.</en><pt>LUÍS. A primeira palavra que eu li.</pt></fala>
    <fala><en>JOÃO. Small stitches, Master. I know.</en><pt>JOÃO. Ponto miúdo, mestre. Eu sei.</pt></fala>
    <fala><en>MANUEL. M is two hills. He taught me that.</en><pt>MANUEL. O M são dois morros. Foi ele que me ensinou.</pt></fala>
    <narrar>
      <en>The last name takes longest. It is hard to see the needle.</en>
      <pt>O último nome é o que mais demora. Está difícil enxergar a agulha.</pt>
    </narrar>
    <remover_inventario item="cloth"/>
    <adicionar_inventario item="names"/>
    <variavel nome="step" valor="names"/>
  </combinar>
</item>
