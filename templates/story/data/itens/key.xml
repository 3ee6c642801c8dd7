<!-- An item is something to carry. The file's name is its id: this one is `key`. -->
<item segmento="key">
  <nome><en>Key</en><pt>Chave</pt></nome>
  <observar><fala><en>A big iron key.</en><pt>Uma chave grande, de ferro.</pt></fala></observar>
</item>
