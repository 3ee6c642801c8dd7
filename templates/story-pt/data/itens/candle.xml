<item segmento="candle">
  <nome>Vela</nome>
  <observar><fala>Falta acender.</fala></observar>
  <!-- Dois itens formam um terceiro. Vale nos dois sentidos, então os fósforos não precisam repetir isto. -->
  <combinar com="matches">
    <remover_inventario item="candle"/>
    <remover_inventario item="matches"/>
    <adicionar_inventario item="lit-candle"/>
    <fala>Com cuidado, como o papai ensinou. Pronto!</fala>
  </combinar>
</item>
