<!-- An object that is part of the drawing has an `area`: x, y, width and height. -->
<objeto area="897,206,86,158" parar="940,376">
  <nome><en>Door</en><pt>Porta</pt></nome>
  <condicoes><nao><variavel nome="door-open"/></nao></condicoes>
  <observar><fala><en>It is locked.</en><pt>Está trancada.</pt></fala></observar>
  <falar><fala><en>Knock, knock. Nobody is in.</en><pt>Toc, toc. Não tem ninguém.</pt></fala></falar>
  <combinar com="key">
    <remover_inventario item="key"/>
    <!-- A variable is how the story remembers. It is 0 until it is set, and needs no declaring. -->
    <variavel nome="door-open"/>
    <som id="good"/>
    <fala><en>It's open!</en><pt>Abriu!</pt></fala>
  </combinar>
</objeto>
