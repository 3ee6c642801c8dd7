<!-- Um item é algo que se carrega. O nome do arquivo é o id dele: este é `key`. -->
<item segmento="key">
  <nome>Chave</nome>
  <observar><fala>Uma chave grande, de ferro.</fala></observar>
</item>
