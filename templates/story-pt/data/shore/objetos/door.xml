<!-- Um objeto que faz parte do desenho tem uma `area`: x, y, largura e altura. -->
<objeto area="897,206,86,158" parar="940,376">
  <nome>Porta</nome>
  <condicoes><nao><variavel nome="door-open"/></nao></condicoes>
  <observar><fala>Está trancada.</fala></observar>
  <falar><fala>Toc, toc. Não tem ninguém.</fala></falar>
  <combinar com="key">
    <remover_inventario item="key"/>
    <!-- As variáveis são a memória da história. Valem 0 até receberem um valor, e não precisam ser declaradas. -->
    <variavel nome="door-open"/>
    <som id="good"/>
    <fala>Abriu!</fala>
  </combinar>
</objeto>
