<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="undercroft" tilewidth="16" tileheight="16" tilecount="6672" columns="48">
 <image source="undercroft.png" width="768" height="2224"/>
 <tile id="0"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="1"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="2"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="3"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="4"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="5"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="6"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="7"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="8"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="9"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="10"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="11"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="12"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="13"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="14"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="15"><properties><property name="art" value="floor"/></properties></tile>
 <tile id="16"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="17"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="18"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="19"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="20"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="21"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="22"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="23"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="24"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="25"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="26"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="27"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="28"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="29"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="30"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="31"><properties><property name="art" value="corridor"/></properties></tile>
 <tile id="32"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="33"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="34"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="35"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="36"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="37"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="38"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="39"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="40"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="41"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="42"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="43"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="44"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="45"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="46"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="47"><properties><property name="art" value="tunnel"/></properties></tile>
 <tile id="48"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="49"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="50"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="51"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="52"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="53"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="54"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="55"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="56"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="57"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="58"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="59"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="60"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="61"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="62"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="63"><properties><property name="art" value="anteroom"/></properties></tile>
 <tile id="64"><properties><property name="art" value="door"/></properties></tile>
 <tile id="65"><properties><property name="art" value="door"/></properties></tile>
 <tile id="66"><properties><property name="art" value="door"/></properties></tile>
 <tile id="67"><properties><property name="art" value="door"/></properties></tile>
 <tile id="68"><properties><property name="art" value="door"/></properties></tile>
 <tile id="69"><properties><property name="art" value="door"/></properties></tile>
 <tile id="70"><properties><property name="art" value="door"/></properties></tile>
 <tile id="71"><properties><property name="art" value="door"/></properties></tile>
 <tile id="72"><properties><property name="art" value="door"/></properties></tile>
 <tile id="73"><properties><property name="art" value="door"/></properties></tile>
 <tile id="74"><properties><property name="art" value="door"/></properties></tile>
 <tile id="75"><properties><property name="art" value="door"/></properties></tile>
 <tile id="76"><properties><property name="art" value="door"/></properties></tile>
 <tile id="77"><properties><property name="art" value="door"/></properties></tile>
 <tile id="78"><properties><property name="art" value="door"/></properties></tile>
 <tile id="79"><properties><property name="art" value="door"/></properties></tile>
 <tile id="80"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="81"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="82"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="83"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="84"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="85"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="86"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="87"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="88"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="89"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="90"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="91"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="92"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="93"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="94"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="95"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="96"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="97"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="98"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="99"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="100"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="101"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="102"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="103"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="104"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="105"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="106"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="107"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="108"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="109"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="110"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="111"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="112"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="113"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="114"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="115"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="116"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="117"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="118"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="119"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="120"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="121"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="122"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="123"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="124"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="125"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="126"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="127"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="128"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="129"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="130"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="131"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="132"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="133"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="134"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="135"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="136"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="137"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="138"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="139"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="140"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="141"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="142"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="143"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="144"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="145"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="146"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="147"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="148"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="149"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="150"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="151"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="152"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="153"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="154"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="155"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="156"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="157"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="158"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="159"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="160"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="161"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="162"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="163"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="164"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="165"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="166"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="167"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="168"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="169"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="170"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="171"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="172"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="173"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="174"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="175"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="176"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="177"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="178"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="179"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="180"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="181"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="182"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="183"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="184"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="185"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="186"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="187"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="188"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="189"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="190"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="191"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="192"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="193"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="194"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="195"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="196"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="197"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="198"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="199"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="200"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="201"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="202"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="203"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="204"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="205"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="206"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="207"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="208"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="209"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="210"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="211"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="212"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="213"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="214"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="215"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="216"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="217"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="218"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="219"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="220"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="221"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="222"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="223"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="224"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="225"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="226"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="227"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="228"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="229"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="230"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="231"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="232"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="233"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="234"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="235"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="236"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="237"><properties><property name="art" value="wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="240"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="241"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="242"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="243"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="244"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="245"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="246"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="247"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="248"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="249"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="250"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="251"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="252"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="253"><properties><property name="art" value="rock"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="256"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="257"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="258"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="259"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="260"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="261"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="262"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="263"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="264"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="265"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="266"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="267"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="268"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="269"><properties><property name="art" value="tiled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="272"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="273"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="274"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="275"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="276"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="277"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="278"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="279"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="280"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="281"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="282"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="283"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="284"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="285"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="286"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="287"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="288"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="289"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="290"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="291"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="292"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="293"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="294"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="295"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="296"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="297"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="298"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="299"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="300"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="301"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="302"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="303"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="304"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="305"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="306"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="307"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="308"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="309"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="310"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="311"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="312"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="313"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="314"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="315"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="316"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="317"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="318"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="319"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="320"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="321"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="322"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="323"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="324"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="325"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="326"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="327"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="328"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="329"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="330"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="331"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="332"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="333"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="334"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="335"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="336"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="337"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="338"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="339"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="340"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="341"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="342"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="343"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="344"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="345"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="346"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="347"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="348"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="349"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="350"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="351"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="352"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="353"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="354"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="355"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="356"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="357"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="358"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="359"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="360"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="361"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="362"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="363"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="364"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="365"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="366"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="367"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="368"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="369"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="370"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="371"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="372"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="373"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="374"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="375"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="376"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="377"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="378"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="379"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="380"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="381"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="382"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="383"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="384"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="385"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="386"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="387"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="388"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="389"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="390"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="391"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="392"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="393"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="394"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="395"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="396"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="397"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="398"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="399"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="400"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="401"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="402"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="403"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="404"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="405"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="406"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="407"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="408"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="409"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="410"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="411"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="412"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="413"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="414"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="415"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="416"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="417"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="418"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="419"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="420"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="421"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="422"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="423"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="424"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="425"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="426"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="427"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="428"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="429"><properties><property name="art" value="iron_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="432"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="433"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="434"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="435"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="436"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="437"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="438"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="439"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="440"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="441"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="442"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="443"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="444"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="445"><properties><property name="art" value="ice_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="448"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="449"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="450"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="451"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="452"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="453"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="454"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="455"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="456"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="457"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="458"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="459"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="460"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="461"><properties><property name="art" value="panelled_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="464"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="465"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="466"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="467"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="468"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="469"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="470"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="471"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="472"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="473"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="474"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="475"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="476"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="477"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="478"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="479"><properties><property name="art" value="column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="480" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="481" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="482" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="483" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="484" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="485" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="486" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="487" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="488" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="489" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="490" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="491" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="492" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="493" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="494" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="495" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="496"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="497"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="498"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="499"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="500"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="501"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="502"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="503"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="504"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="505"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="506"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="507"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="508"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="509"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="510"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="511"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="512"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="513"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="514"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="515"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="516"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="517"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="518"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="519"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="520"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="521"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="522"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="523"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="524"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="525"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="526"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="527"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="528" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="529" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="530" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="531" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="532" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="533" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="534" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="535" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="536" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="537" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="538" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="539" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="540" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="541" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="542" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="543" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="544"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="545"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="546"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="547"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="548"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="549"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="550"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="551"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="552"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="553"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="554"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="555"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="556"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="557"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="558"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="559"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="560"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="561"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="562"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="563"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="564"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="565"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="566"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="567"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="568"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="569"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="570"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="571"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="572"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="573"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="574"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="575"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="576" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="577" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="578" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="579" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="580" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="581" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="582" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="583" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="584" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="585" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="586" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="587" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="588" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="589" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="590" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="591" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="592"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="593"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="594"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="595"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="596"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="597"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="598"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="599"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="600"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="601"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="602"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="603"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="604"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="605"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="606"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="607"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="608"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="609"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="610"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="611"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="612"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="613"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="614"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="615"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="616"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="617"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="618"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="619"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="620"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="621"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="622"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="623"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="624" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="625" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="626" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="627" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="628" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="629" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="630" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="631" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="632" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="633" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="634" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="635" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="636" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="637" type="deck"><properties><property name="art" value="deck"/></properties></tile>
 <tile id="640"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="641"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="642"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="643"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="644"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="645"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="646"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="647"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="648"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="649"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="650"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="651"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="652"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="653"><properties><property name="art" value="shade"/></properties></tile>
 <tile id="656"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="657"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="658"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="659"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="660"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="661"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="662"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="663"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="664"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="665"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="666"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="667"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="668"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="669"><properties><property name="art" value="sunk"/></properties></tile>
 <tile id="672"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="673"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="674"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="675"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="676"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="677"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="678"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="679"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="680"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="681"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="682"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="683"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="684"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="685"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="686"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="687"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="688"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="689"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="690"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="691"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="692"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="693"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="694"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="695"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="696"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="697"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="698"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="699"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="700"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="701"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="702"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="703"><properties><property name="art" value="water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="704"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="705"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="706"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="707"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="708"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="709"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="710"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="711"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="712"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="713"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="714"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="715"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="716"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="717"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="718"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="719"><properties><property name="art" value="deep_water"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="720"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="721"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="722"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="723"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="724"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="725"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="726"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="727"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="728"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="729"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="730"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="731"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="732"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="733"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="734"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="735"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="752"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="753"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="754"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="755"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="756"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="757"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="758"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="759"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="760"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="761"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="762"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="763"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="764"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="765"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="766"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="767"><properties><property name="art" value="river"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="768"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="769"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="770"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="771"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="772"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="773"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="774"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="775"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="776"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="777"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="778"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="779"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="780"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="781"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="782"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="783"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="816"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="817"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="818"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="819"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="820"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="821"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="822"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="823"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="824"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="825"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="826"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="827"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="828"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="829"><properties><property name="art" value="raised"/></properties></tile>
 <tile id="1024"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1025"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1026"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1027"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1028"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1029"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1030"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1031"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1032"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1033"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1034"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1035"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1036"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1037"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1038"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1039"><properties><property name="art" value="beach"/></properties></tile>
 <tile id="1088"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1089"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1090"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1091"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1092"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1093"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1094"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1095"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1096"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1097"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1098"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1099"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1100"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1101"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1102"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1103"><properties><property name="art" value="desert"/></properties></tile>
 <tile id="1360"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1361"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1362"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1363"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1364"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1365"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1366"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1367"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1368"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1369"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1370"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1371"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1372"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1373"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1374"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1375"><properties><property name="art" value="marsh"/></properties></tile>
 <tile id="1408"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1409"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1410"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1411"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1412"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1413"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1414"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1415"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1416"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1417"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1418"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1419"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1420"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1421"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1422"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1423"><properties><property name="art" value="savanna"/></properties></tile>
 <tile id="1456"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1457"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1458"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1459"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1460"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1461"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1462"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1463"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1464"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1465"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1466"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1467"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1468"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1469"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1470"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1471"><properties><property name="art" value="grassland"/></properties></tile>
 <tile id="1680"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1681"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1682"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1683"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1684"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1685"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1686"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1687"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1688"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1689"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1690"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1691"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1692"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1693"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1694"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1695"><properties><property name="art" value="tundra"/></properties></tile>
 <tile id="1728"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1729"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1730"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1731"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1732"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1733"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1734"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1735"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1736"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1737"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1738"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1739"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1740"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1741"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1742"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1743"><properties><property name="art" value="highland"/></properties></tile>
 <tile id="1792"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1793"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1794"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1795"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1796"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1797"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1798"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1799"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1800"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1801"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1802"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1803"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1804"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1805"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1806"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="1807"><properties><property name="art" value="forest"/></properties></tile>
 <tile id="2000"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2001"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2002"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2003"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2004"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2005"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2006"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2007"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2008"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2009"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2010"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2011"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2012"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2013"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2014"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2015"><properties><property name="art" value="taiga"/></properties></tile>
 <tile id="2064"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2065"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2066"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2067"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2068"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2069"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2070"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2071"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2072"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2073"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2074"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2075"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2076"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2077"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2078"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2079"><properties><property name="art" value="snow"/></properties></tile>
 <tile id="2128"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2129"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2130"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2131"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2132"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2133"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2134"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2135"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2136"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2137"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2138"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2139"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2140"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2141"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2142"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2143"><properties><property name="art" value="ramp"/></properties></tile>
 <tile id="2336"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2337"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2338"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2339"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2340"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2341"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2342"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2343"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2344"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2345"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2346"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2347"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2348"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2349"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2350"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2351"><properties><property name="art" value="road"/></properties></tile>
 <tile id="2400"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2401"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2402"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2403"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2404"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2405"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2406"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2407"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2408"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2409"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2410"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2411"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2412"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2413"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2414"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2415"><properties><property name="art" value="cliff"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2992" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2993" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2994" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2995" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2996" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2997" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2998" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="2999" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3000" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3001" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3002" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3003" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3004" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3005" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3006" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3007" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3008"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3009"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3010"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3011"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3012"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3013"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3014"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3015"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3016"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3017"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3018"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3019"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3020"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3021"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3022"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3023"><properties><property name="art" value="floor_outdoors"/></properties></tile>
 <tile id="3040" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3041" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3042" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3043" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3044" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3045" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3046" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3047" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3048" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3049" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3050" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3051" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3052" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3053" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3054" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3055" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3056"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3057"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3058"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3059"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3060"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3061"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3062"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3063"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3064"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3065"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3066"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3067"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3068"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3069"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3070"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3071"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3088" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3089" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3090" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3091" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3092" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3093" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3094" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3095" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3096" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3097" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3098" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3099" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3100" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3101" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3102" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3103" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3104"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3105"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3106"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3107"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3108"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3109"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3110"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3111"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3112"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3113"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3114"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3115"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3116"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3117"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3118"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3119"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3136" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3137" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3138" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3139" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3140" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3141" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3142" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3143" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3144" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3145" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3146" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3147" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3148" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3149" type="deck"><properties><property name="art" value="bridge"/></properties></tile>
 <tile id="3152"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3153"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3154"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3155"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3156"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3157"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3158"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3159"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3160"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3161"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3162"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3163"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3164"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3165"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3166"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3167"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3184"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3185"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3186"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3187"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3188"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3189"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3190"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3191"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3192"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3193"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3194"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3195"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3196"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3197"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3198"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3199"><properties><property name="art" value="machine floor"/></properties></tile>
 <tile id="3200"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3201"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3202"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3203"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3204"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3205"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3206"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3207"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3208"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3209"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3210"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3211"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3212"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3213"><properties><property name="art" value="wall_outdoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3232"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3233"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3234"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3235"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3236"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3237"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3238"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3239"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3240"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3241"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3242"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3243"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3244"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3245"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3246"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3247"><properties><property name="art" value="sump floor"/></properties></tile>
 <tile id="3248"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3249"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3250"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3251"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3252"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3253"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3254"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3255"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3256"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3257"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3258"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3259"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3260"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3261"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3262"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3263"><properties><property name="art" value="cave floor"/></properties></tile>
 <tile id="3264"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3265"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3266"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3267"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3268"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3269"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3270"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3271"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3272"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3273"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3274"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3275"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3276"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3277"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3278"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3279"><properties><property name="art" value="burrow floor"/></properties></tile>
 <tile id="3280"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3281"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3282"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3283"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3284"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3285"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3286"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3287"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3288"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3289"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3290"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3291"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3292"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3293"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3294"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3295"><properties><property name="art" value="collapse floor"/></properties></tile>
 <tile id="3296"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3297"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3298"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3299"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3300"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3301"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3302"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3303"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3304"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3305"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3306"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3307"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3308"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3309"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3310"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3311"><properties><property name="art" value="shrine floor"/></properties></tile>
 <tile id="3312"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3313"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3314"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3315"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3316"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3317"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3318"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3319"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3320"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3321"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3322"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3323"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3324"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3325"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3326"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3327"><properties><property name="art" value="freezer floor"/></properties></tile>
 <tile id="3328"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3329"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3330"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3331"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3332"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3333"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3334"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3335"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3336"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3337"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3338"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3339"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3340"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3341"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3342"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3343"><properties><property name="art" value="pipe_gallery floor"/></properties></tile>
 <tile id="3344"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3345"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3346"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3347"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3348"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3349"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3350"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3351"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3352"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3353"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3354"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3355"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3356"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3357"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3358"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3359"><properties><property name="art" value="office floor"/></properties></tile>
 <tile id="3360"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3361"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3362"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3363"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3364"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3365"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3366"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3367"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3368"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3369"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3370"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3371"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3372"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3373"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3374"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3375"><properties><property name="art" value="kitchen floor"/></properties></tile>
 <tile id="3376"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3377"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3378"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3379"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3380"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3381"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3382"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3383"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3384"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3385"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3386"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3387"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3388"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3389"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3390"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3391"><properties><property name="art" value="bathroom floor"/></properties></tile>
 <tile id="3392"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3393"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3394"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3395"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3396"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3397"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3398"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3399"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3400"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3401"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3402"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3403"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3404"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3405"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3406"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3407"><properties><property name="art" value="cutting_room floor"/></properties></tile>
 <tile id="3408"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3409"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3410"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3411"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3412"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3413"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3414"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3415"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3416"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3417"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3418"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3419"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3420"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3421"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3422"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3423"><properties><property name="art" value="bunk_room floor"/></properties></tile>
 <tile id="3424"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3425"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3426"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3427"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3428"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3429"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3430"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3431"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3432"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3433"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3434"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3435"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3436"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3437"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3438"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3439"><properties><property name="art" value="lab floor"/></properties></tile>
 <tile id="3440"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3441"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3442"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3443"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3444"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3445"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3446"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3447"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3448"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3449"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3450"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3451"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3452"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3453"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3454"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3455"><properties><property name="art" value="store floor"/></properties></tile>
 <tile id="3456"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3457"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3458"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3459"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3460"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3461"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3462"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3463"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3464"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3465"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3466"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3467"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3468"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3469"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3470"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3471"><properties><property name="art" value="lift_hall floor"/></properties></tile>
 <tile id="3472"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3473"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3474"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3475"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3476"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3477"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3478"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3479"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3480"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3481"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3482"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3483"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3484"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3485"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3486"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3487"><properties><property name="art" value="entrance floor"/></properties></tile>
 <tile id="3488"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3489"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3490"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3491"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3492"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3493"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3494"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3495"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3496"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3497"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3498"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3499"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3500"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3501"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3502"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3503"><properties><property name="art" value="canteen floor"/></properties></tile>
 <tile id="3504"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3505"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3506"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3507"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3508"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3509"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3510"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3511"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3512"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3513"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3514"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3515"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3516"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3517"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3518"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3519"><properties><property name="art" value="workshop floor"/></properties></tile>
 <tile id="3520"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3521"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3522"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3523"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3524"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3525"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3526"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3527"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3528"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3529"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3530"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3531"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3532"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3533"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3534"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3535"><properties><property name="art" value="library floor"/></properties></tile>
 <tile id="3536"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3537"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3538"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3539"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3540"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3541"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3542"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3543"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3544"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3545"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3546"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3547"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3548"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3549"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3550"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3551"><properties><property name="art" value="armoury floor"/></properties></tile>
 <tile id="3552"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3553"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3554"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3555"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3556"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3557"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3558"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3559"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3560"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3561"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3562"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3563"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3564"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3565"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3566"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3567"><properties><property name="art" value="tomb floor"/></properties></tile>
 <tile id="3568"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3569"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3570"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3571"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3572"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3573"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3574"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3575"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3576"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3577"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3578"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3579"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3580"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3581"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3582"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3583"><properties><property name="art" value="cell floor"/></properties></tile>
 <tile id="3584"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3585"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3586"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3587"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3588"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3589"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3590"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3591"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3592"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3593"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3594"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3595"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3596"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3597"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3598"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3599"><properties><property name="art" value="hall floor"/></properties></tile>
 <tile id="3600"><properties><property name="art" value="door"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3601"><properties><property name="art" value="door"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3602"><properties><property name="art" value="door"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3603"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3604"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3605"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3606"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3607"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3608"><properties><property name="art" value="door_locked"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3609"><properties><property name="art" value="door_locked"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3610"><properties><property name="art" value="door_locked"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3611"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3612"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3613"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3614"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3615"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3616"><properties><property name="art" value="lock_1"/></properties></tile>
 <tile id="3617"><properties><property name="art" value="key_1"/></properties></tile>
 <tile id="3618"><properties><property name="art" value="lock_2"/></properties></tile>
 <tile id="3619"><properties><property name="art" value="key_2"/></properties></tile>
 <tile id="3620"><properties><property name="art" value="lock_3"/></properties></tile>
 <tile id="3621"><properties><property name="art" value="key_3"/></properties></tile>
 <tile id="3622"><properties><property name="art" value="lock_4"/></properties></tile>
 <tile id="3623"><properties><property name="art" value="key_4"/></properties></tile>
 <tile id="3624"><properties><property name="art" value="lock_5"/></properties></tile>
 <tile id="3625"><properties><property name="art" value="key_5"/></properties></tile>
 <tile id="3626"><properties><property name="art" value="lock_6"/></properties></tile>
 <tile id="3627"><properties><property name="art" value="key_6"/></properties></tile>
 <tile id="3628"><properties><property name="art" value="lock_7"/></properties></tile>
 <tile id="3629"><properties><property name="art" value="key_7"/></properties></tile>
 <tile id="3630"><properties><property name="art" value="lock_8"/></properties></tile>
 <tile id="3631"><properties><property name="art" value="key_8"/></properties></tile>
 <tile id="3632"><properties><property name="art" value="lock_mark_1"/></properties></tile>
 <tile id="3633"><properties><property name="art" value="key_mark_1"/></properties></tile>
 <tile id="3634"><properties><property name="art" value="lock_mark_2"/></properties></tile>
 <tile id="3635"><properties><property name="art" value="key_mark_2"/></properties></tile>
 <tile id="3636"><properties><property name="art" value="lock_mark_3"/></properties></tile>
 <tile id="3637"><properties><property name="art" value="key_mark_3"/></properties></tile>
 <tile id="3638"><properties><property name="art" value="lock_mark_4"/></properties></tile>
 <tile id="3639"><properties><property name="art" value="key_mark_4"/></properties></tile>
 <tile id="3640"><properties><property name="art" value="lock_mark_5"/></properties></tile>
 <tile id="3641"><properties><property name="art" value="key_mark_5"/></properties></tile>
 <tile id="3642"><properties><property name="art" value="lock_mark_6"/></properties></tile>
 <tile id="3643"><properties><property name="art" value="key_mark_6"/></properties></tile>
 <tile id="3644"><properties><property name="art" value="lock_mark_7"/></properties></tile>
 <tile id="3645"><properties><property name="art" value="key_mark_7"/></properties></tile>
 <tile id="3646"><properties><property name="art" value="lock_mark_8"/></properties></tile>
 <tile id="3647"><properties><property name="art" value="key_mark_8"/></properties></tile>
 <tile id="3648"><properties><property name="art" value="body_1"/></properties></tile>
 <tile id="3649"><properties><property name="art" value="body_2"/></properties></tile>
 <tile id="3650"><properties><property name="art" value="body_3"/></properties></tile>
 <tile id="3651"><properties><property name="art" value="key_crate"/></properties></tile>
 <tile id="3652"><properties><property name="art" value="key"/></properties></tile>
 <tile id="3653"><properties><property name="art" value="rat"/></properties></tile>
 <tile id="3654"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3655"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3656"><properties><property name="art" value="crawler"/></properties></tile>
 <tile id="3657"><properties><property name="art" value="slime"/></properties></tile>
 <tile id="3658"><properties><property name="art" value="ghoul"/></properties></tile>
 <tile id="3659"><properties><property name="art" value="brute"/></properties></tile>
 <tile id="3660"><properties><property name="art" value="horror"/></properties></tile>
 <tile id="3661"><properties><property name="art" value="monster"/></properties></tile>
 <tile id="3662"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3663"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3664"><properties><property name="art" value="monster"/></properties></tile>
 <tile id="3665"><properties><property name="art" value="key_1"/></properties></tile>
 <tile id="3666"><properties><property name="art" value="monster"/></properties></tile>
 <tile id="3667"><properties><property name="art" value="key_2"/></properties></tile>
 <tile id="3668"><properties><property name="art" value="chest"/></properties></tile>
 <tile id="3669"><properties><property name="art" value="key_3"/></properties></tile>
 <tile id="3670"><properties><property name="art" value="chest_fine"/></properties></tile>
 <tile id="3671"><properties><property name="art" value="key_4"/></properties></tile>
 <tile id="3672"><properties><property name="art" value="chest_grand"/></properties></tile>
 <tile id="3673"><properties><property name="art" value="key_5"/></properties></tile>
 <tile id="3674"><properties><property name="art" value="spikes"/></properties></tile>
 <tile id="3675"><properties><property name="art" value="key_6"/></properties></tile>
 <tile id="3676"><properties><property name="art" value="snare"/></properties></tile>
 <tile id="3677"><properties><property name="art" value="key_7"/></properties></tile>
 <tile id="3678"><properties><property name="art" value="vent_trap"/></properties></tile>
 <tile id="3679"><properties><property name="art" value="key_8"/></properties></tile>
 <tile id="3680"><properties><property name="art" value="trap"/></properties></tile>
 <tile id="3681"><properties><property name="art" value="key_mark_1"/></properties></tile>
 <tile id="3682"><properties><property name="art" value="lamp"/></properties></tile>
 <tile id="3683"><properties><property name="art" value="key_mark_2"/></properties></tile>
 <tile id="3684"><properties><property name="art" value="ceiling_lamp"/></properties></tile>
 <tile id="3685"><properties><property name="art" value="key_mark_3"/></properties></tile>
 <tile id="3686"><properties><property name="art" value="torch"/></properties></tile>
 <tile id="3687"><properties><property name="art" value="key_mark_4"/></properties></tile>
 <tile id="3688"><properties><property name="art" value="torch"/></properties></tile>
 <tile id="3689"><properties><property name="art" value="key_mark_5"/></properties></tile>
 <tile id="3690"><properties><property name="art" value="torch"/></properties></tile>
 <tile id="3691"><properties><property name="art" value="key_mark_6"/></properties></tile>
 <tile id="3692"><properties><property name="art" value="torch"/></properties></tile>
 <tile id="3693"><properties><property name="art" value="key_mark_7"/></properties></tile>
 <tile id="3694"><properties><property name="art" value="meat_patch"/></properties></tile>
 <tile id="3695"><properties><property name="art" value="key_mark_8"/></properties></tile>
 <tile id="3696"><properties><property name="art" value="meat_patch"/></properties></tile>
 <tile id="3697"><properties><property name="art" value="meat_growth"/></properties></tile>
 <tile id="3698"><properties><property name="art" value="meat"/></properties></tile>
 <tile id="3699"><properties><property name="art" value="meat"/></properties></tile>
 <tile id="3700"><properties><property name="art" value="lift"/></properties></tile>
 <tile id="3701"><properties><property name="art" value="stairs_down"/></properties></tile>
 <tile id="3702"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3703"><properties><property name="art" value="door_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3704"><properties><property name="art" value="stairs_up"/></properties></tile>
 <tile id="3705"><properties><property name="art" value="stairs"/></properties></tile>
 <tile id="3706"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3707"><properties><property name="art" value="brute"/></properties></tile>
 <tile id="3708"><properties><property name="art" value="horror"/></properties></tile>
 <tile id="3709"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3710"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3711"><properties><property name="art" value="door_locked_wide"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="3712"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3713"><properties><property name="art" value="freezer_rack"/></properties></tile>
 <tile id="3714"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3715"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3716"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3717"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3718"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3719"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3720"><properties><property name="art" value="ice"/></properties></tile>
 <tile id="3721"><properties><property name="art" value="ice"/></properties></tile>
 <tile id="3726"><properties><property name="art" value="meat_hook"/></properties></tile>
 <tile id="3727"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3728"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3729"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3731"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3732"><properties><property name="art" value="blood"/></properties></tile>
 <tile id="3733"><properties><property name="art" value="blood"/></properties></tile>
 <tile id="3734"><properties><property name="art" value="torch"/></properties></tile>
 <tile id="3735" type="column"><properties><property name="art" value="sacks"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3736"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3737"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3738"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3739"><properties><property name="art" value="shelf"/></properties></tile>
 <tile id="3740"><properties><property name="art" value="locker"/></properties></tile>
 <tile id="3741" type="column"><properties><property name="art" value="table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3742" type="column"><properties><property name="art" value="table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3743" type="column"><properties><property name="art" value="table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3744" type="column"><properties><property name="art" value="table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3745"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3746"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3747"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3748"><properties><property name="art" value="chair"/></properties></tile>
 <tile id="3749"><properties><property name="art" value="stool"/></properties></tile>
 <tile id="3750" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3751" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3752" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3753" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3754" type="column"><properties><property name="art" value="freezer_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3755" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3756" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3757" type="column"><properties><property name="art" value="freezer_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3758" type="column"><properties><property name="art" value="plant"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3759"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="3760" type="column"><properties><property name="art" value="freezer_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3761" type="column"><properties><property name="art" value="freezer_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3762"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3763"><properties><property name="art" value="carcass"/></properties></tile>
 <tile id="3764"><properties><property name="art" value="chiller"/></properties></tile>
 <tile id="3765"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3766"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3767"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3768"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3769"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3770" type="column"><properties><property name="art" value="butcher_block"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3771" type="column"><properties><property name="art" value="butcher_block"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3772" type="column"><properties><property name="art" value="butcher_block"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3773" type="column"><properties><property name="art" value="butcher_block"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3774"><properties><property name="art" value="papers"/></properties></tile>
 <tile id="3775"><properties><property name="art" value="knife_rack"/></properties></tile>
 <tile id="3776"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3777"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3778"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3779"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3780"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3781"><properties><property name="art" value="papers"/></properties></tile>
 <tile id="3782"><properties><property name="art" value="debris"/></properties></tile>
 <tile id="3783"><properties><property name="art" value="debris"/></properties></tile>
 <tile id="3784" type="column"><properties><property name="art" value="shelf"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3785" type="column"><properties><property name="art" value="shelf"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3786" type="column"><properties><property name="art" value="shelf"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3787" type="column"><properties><property name="art" value="shelf"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3788" type="column"><properties><property name="art" value="locker"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3789"><properties><property name="art" value="debris"/></properties></tile>
 <tile id="3790"><properties><property name="art" value="puddle"/></properties></tile>
 <tile id="3791" type="column"><properties><property name="art" value="table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3792" type="column"><properties><property name="art" value="table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3793"><properties><property name="art" value="puddle"/></properties></tile>
 <tile id="3794"><properties><property name="art" value="cobweb"/></properties></tile>
 <tile id="3795"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3796"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3797"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3798"><properties><property name="art" value="sign"/></properties></tile>
 <tile id="3799" type="column"><properties><property name="art" value="anvil"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3800" type="column"><properties><property name="art" value="sawhorse"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3801"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3802" type="column"><properties><property name="art" value="freezer_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3803" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3804" type="column"><properties><property name="art" value="bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3805" type="column"><properties><property name="art" value="freezer_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3806"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3807"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3808"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3809"><properties><property name="art" value="weapon_rack"/></properties></tile>
 <tile id="3810"><properties><property name="art" value="weapon_rack"/></properties></tile>
 <tile id="3811"><properties><property name="art" value="armour_stand"/></properties></tile>
 <tile id="3812"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3813"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3814"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3815"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3816"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3817"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3818"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3819"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3820" type="column"><properties><property name="art" value="butcher_block"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3821" type="column"><properties><property name="art" value="butcher_block"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3822"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3823"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3824"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3825"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3826"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3827"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3828"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3829"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3830"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3831"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3832"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3833"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3834" type="column"><properties><property name="art" value="shelf"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3835" type="column"><properties><property name="art" value="shelf"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3836"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3837"><properties><property name="art" value="reception_desk"/></properties></tile>
 <tile id="3838"><properties><property name="art" value="coat_stand"/></properties></tile>
 <tile id="3839"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3840"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3841"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3842"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3844"><properties><property name="art" value="stove"/></properties></tile>
 <tile id="3845"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3846"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3847"><properties><property name="art" value="counter"/></properties></tile>
 <tile id="3848"><properties><property name="art" value="sink"/></properties></tile>
 <tile id="3849"><properties><property name="art" value="tool_board"/></properties></tile>
 <tile id="3850"><properties><property name="art" value="fridge"/></properties></tile>
 <tile id="3851" type="column"><properties><property name="art" value="dining_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3852" type="column"><properties><property name="art" value="dining_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3853" type="column"><properties><property name="art" value="dining_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3854" type="column"><properties><property name="art" value="dining_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3855"><properties><property name="art" value="vending_machine"/></properties></tile>
 <tile id="3856" type="column"><properties><property name="art" value="toilet"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3857" type="column"><properties><property name="art" value="weapon_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3858" type="column"><properties><property name="art" value="weapon_rack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3859" type="column"><properties><property name="art" value="armour_stand"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3860"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3861" type="column"><properties><property name="art" value="toilet"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3862" type="column"><properties><property name="art" value="toilet"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3863" type="column"><properties><property name="art" value="toilet"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3864"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3865"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3866"><properties><property name="art" value="shield"/></properties></tile>
 <tile id="3867"><properties><property name="art" value="washbasin"/></properties></tile>
 <tile id="3868" type="column"><properties><property name="art" value="bathtub"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3869" type="column"><properties><property name="art" value="bathtub"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3870" type="column"><properties><property name="art" value="bathtub"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3871" type="column"><properties><property name="art" value="bathtub"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3872"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3873"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3874"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3875"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3876"><properties><property name="art" value="rug"/></properties></tile>
 <tile id="3877"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3878"><properties><property name="art" value="bunk"/></properties></tile>
 <tile id="3879" type="column"><properties><property name="art" value="cot"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3880" type="column"><properties><property name="art" value="reception_desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3881" type="column"><properties><property name="art" value="reception_desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3882" type="column"><properties><property name="art" value="cot"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3883" type="column"><properties><property name="art" value="cot"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3884" type="column"><properties><property name="art" value="reception_desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3885" type="column"><properties><property name="art" value="reception_desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3886" type="column"><properties><property name="art" value="coat_stand"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3887"><properties><property name="art" value="call_panel"/></properties></tile>
 <tile id="3888" type="column"><properties><property name="art" value="cot"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3889" type="column"><properties><property name="art" value="cot"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3890"><properties><property name="art" value="cage"/></properties></tile>
 <tile id="3891"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3892" type="column"><properties><property name="art" value="stove"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3893" type="column"><properties><property name="art" value="counter"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3894" type="column"><properties><property name="art" value="counter"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3895" type="column"><properties><property name="art" value="counter"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3896" type="column"><properties><property name="art" value="sink"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3897"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3898" type="column"><properties><property name="art" value="fridge"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3899"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3900"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3901" type="column"><properties><property name="art" value="dining_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3902" type="column"><properties><property name="art" value="dining_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3903" type="column"><properties><property name="art" value="vending_machine"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3904"><properties><property name="art" value="bucket"/></properties></tile>
 <tile id="3906"><properties><property name="art" value="generator"/></properties></tile>
 <tile id="3907"><properties><property name="art" value="machine"/></properties></tile>
 <tile id="3908"><properties><property name="art" value="machine"/></properties></tile>
 <tile id="3909"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3910"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3911"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3912"><properties><property name="art" value="control_panel"/></properties></tile>
 <tile id="3913"><properties><property name="art" value="workbench"/></properties></tile>
 <tile id="3915" type="column"><properties><property name="art" value="washbasin"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3918" type="column"><properties><property name="art" value="bathtub"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3919" type="column"><properties><property name="art" value="bathtub"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3920" type="column"><properties><property name="art" value="bunk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3921" type="column"><properties><property name="art" value="bunk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3922" type="column"><properties><property name="art" value="bunk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3923"><properties><property name="art" value="cables"/></properties></tile>
 <tile id="3924"><properties><property name="art" value="cables"/></properties></tile>
 <tile id="3925" type="column"><properties><property name="art" value="bunk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3926" type="column"><properties><property name="art" value="bunk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3927" type="column"><properties><property name="art" value="cot"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3928"><properties><property name="art" value="tank"/></properties></tile>
 <tile id="3929"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3930"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3931"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3932" type="column"><properties><property name="art" value="reception_desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3933" type="column"><properties><property name="art" value="reception_desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3934"><properties><property name="art" value="pump"/></properties></tile>
 <tile id="3935"><properties><property name="art" value="grate"/></properties></tile>
 <tile id="3936"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3937"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3938" type="column"><properties><property name="art" value="cage"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3939"><properties><property name="art" value="shackles"/></properties></tile>
 <tile id="3940"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3941"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3942"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3943"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3944"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3945"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="3946" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3947" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3948" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3949" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3950" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3951" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3952"><properties><property name="art" value="candelabra"/></properties></tile>
 <tile id="3953" type="column"><properties><property name="art" value="generator"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3954" type="column"><properties><property name="art" value="generator"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3955" type="column"><properties><property name="art" value="machine"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3956" type="column"><properties><property name="art" value="machine"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3957" type="column"><properties><property name="art" value="control_panel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3958" type="column"><properties><property name="art" value="control_panel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3959" type="column"><properties><property name="art" value="control_panel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3960" type="column"><properties><property name="art" value="control_panel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3961" type="column"><properties><property name="art" value="workbench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3962" type="column"><properties><property name="art" value="workbench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3963"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3964" type="column"><properties><property name="art" value="workbench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3965" type="column"><properties><property name="art" value="workbench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3966"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3967"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3968" type="column"><properties><property name="art" value="bunk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3969" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3970" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3971" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3972" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3973" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3974" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3975"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="3976" type="column"><properties><property name="art" value="tank"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3977" type="column"><properties><property name="art" value="pump"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3978" type="column"><properties><property name="art" value="pump"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3979" type="column"><properties><property name="art" value="pump"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3980"><properties><property name="art" value="statue"/></properties></tile>
 <tile id="3981" type="column"><properties><property name="art" value="sarcophagus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3982" type="column"><properties><property name="art" value="pump"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3983" type="column"><properties><property name="art" value="headstone"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3984"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3985"><properties><property name="art" value="basin"/></properties></tile>
 <tile id="3986" type="column"><properties><property name="art" value="headstone"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3987" type="column"><properties><property name="art" value="urn"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3988"><properties><property name="art" value="outfall"/></properties></tile>
 <tile id="3989" type="column"><properties><property name="art" value="brazier"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3990"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3991"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3992" type="column"><properties><property name="art" value="altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3993" type="column"><properties><property name="art" value="altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3994"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="3995"><properties><property name="art" value="books"/></properties></tile>
 <tile id="3996"><properties><property name="art" value="books"/></properties></tile>
 <tile id="3997" type="column"><properties><property name="art" value="boulder"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3998" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3999" type="column"><properties><property name="art" value="pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4000" type="column"><properties><property name="art" value="candelabra"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4001" type="column"><properties><property name="art" value="generator"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4002" type="column"><properties><property name="art" value="generator"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4003" type="column"><properties><property name="art" value="boulder"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4004"><properties><property name="art" value="mushrooms"/></properties></tile>
 <tile id="4005"><properties><property name="art" value="mushrooms"/></properties></tile>
 <tile id="4006"><properties><property name="art" value="small_nest"/></properties></tile>
 <tile id="4007" type="column"><properties><property name="art" value="control_panel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4008" type="column"><properties><property name="art" value="control_panel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4009"><properties><property name="art" value="bones"/></properties></tile>
 <tile id="4010"><properties><property name="art" value="bones"/></properties></tile>
 <tile id="4011"><properties><property name="art" value="banner"/></properties></tile>
 <tile id="4012" type="column"><properties><property name="art" value="workbench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4013" type="column"><properties><property name="art" value="workbench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4014"><properties><property name="art" value="bones"/></properties></tile>
 <tile id="4015"><properties><property name="art" value="skulls"/></properties></tile>
 <tile id="4016"><properties><property name="art" value="straw"/></properties></tile>
 <tile id="4017"><properties><property name="art" value="straw"/></properties></tile>
 <tile id="4018"><properties><property name="art" value="rubble"/></properties></tile>
 <tile id="4019"><properties><property name="art" value="rubble"/></properties></tile>
 <tile id="4020" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4021" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4022" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4023"><properties><property name="art" value="cactus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4024"><properties><property name="art" value="cactus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4025"><properties><property name="art" value="bush"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4026"><properties><property name="art" value="bush"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4027" type="column"><properties><property name="art" value="pump"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4028" type="column"><properties><property name="art" value="statue"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4029" type="column"><properties><property name="art" value="sarcophagus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4030" type="column"><properties><property name="art" value="pump"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4031"><properties><property name="art" value="bush"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4032" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4033" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4034" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4035" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4036" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4037" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4038" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4039" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4040" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4041" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4042" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4043" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4044" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4045" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4046" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4047" type="column"><properties><property name="art" value="valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4048" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4049" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4050" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4051" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4052" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4053" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4054" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4055" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4056" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4057" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4058" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4059" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4060" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4061" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4062" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4063" type="column"><properties><property name="art" value="steam_pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4064" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4065" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4066" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4067" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4068" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4069" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4070" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4071" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4072" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4073" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4074" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4075" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4076" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4077" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4078" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4079" type="column"><properties><property name="art" value="steam_valve"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4080"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="4081"><properties><property name="art" value="altar"/></properties></tile>
 <tile id="4082" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4083" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4084"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="4085"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="4086"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="4087"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="4088"><properties><property name="art" value="high_altar"/></properties></tile>
 <tile id="4089"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="4090"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="4091"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="4092"><properties><property name="art" value="sarcophagus"/></properties></tile>
 <tile id="4093"><properties><property name="art" value="pillar"/></properties></tile>
 <tile id="4094"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="4096"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="4097"><properties><property name="art" value="desk"/></properties></tile>
 <tile id="4098"><properties><property name="art" value="filing_cabinet"/></properties></tile>
 <tile id="4099"><properties><property name="art" value="water_cooler"/></properties></tile>
 <tile id="4100"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="4101"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="4102"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="4103"><properties><property name="art" value="bookcase"/></properties></tile>
 <tile id="4104"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="4106"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="4107"><properties><property name="art" value="reading_table"/></properties></tile>
 <tile id="4109"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="4110"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="4111"><properties><property name="art" value="lab_bench"/></properties></tile>
 <tile id="4112"><properties><property name="art" value="specimen_tank"/></properties></tile>
 <tile id="4113"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="4114"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="4115"><properties><property name="art" value="stalagmite"/></properties></tile>
 <tile id="4116"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4117"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4118"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4119"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4120"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="4121"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="4123"><properties><property name="art" value="rubble_heap"/></properties></tile>
 <tile id="4124" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4125" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4126"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4127"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4128" type="column"><properties><property name="art" value="altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4129" type="column"><properties><property name="art" value="altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4130" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4131" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4132" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4133" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4134" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4135" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4136" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4137" type="column"><properties><property name="art" value="sarcophagus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4138" type="column"><properties><property name="art" value="sarcophagus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4139" type="column"><properties><property name="art" value="sarcophagus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4140" type="column"><properties><property name="art" value="sarcophagus"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4141" type="column"><properties><property name="art" value="pillar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4142" type="column"><properties><property name="art" value="desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4143" type="column"><properties><property name="art" value="desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4144" type="column"><properties><property name="art" value="desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4145" type="column"><properties><property name="art" value="desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4146" type="column"><properties><property name="art" value="filing_cabinet"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4147" type="column"><properties><property name="art" value="water_cooler"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4148"><properties><property name="art" value="noticeboard"/></properties></tile>
 <tile id="4149" type="column"><properties><property name="art" value="bookcase"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4150" type="column"><properties><property name="art" value="bookcase"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4151" type="column"><properties><property name="art" value="bookcase"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4152" type="column"><properties><property name="art" value="reading_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4153" type="column"><properties><property name="art" value="reading_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4154" type="column"><properties><property name="art" value="reading_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4155" type="column"><properties><property name="art" value="reading_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4156" type="column"><properties><property name="art" value="lab_bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4157" type="column"><properties><property name="art" value="lab_bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4158" type="column"><properties><property name="art" value="lab_bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4159" type="column"><properties><property name="art" value="lab_bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4160" type="column"><properties><property name="art" value="specimen_tank"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4161" type="column"><properties><property name="art" value="stalagmite"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4162" type="column"><properties><property name="art" value="stalagmite"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4163" type="column"><properties><property name="art" value="stalagmite"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4164"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4165"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4166"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4167"><properties><property name="art" value="pool"/></properties></tile>
 <tile id="4168"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="4169"><properties><property name="art" value="nest"/></properties></tile>
 <tile id="4170" type="column"><properties><property name="art" value="rubble_heap"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4171" type="column"><properties><property name="art" value="rubble_heap"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4172" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4173" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4174"><properties><property name="art" value="oak"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4175"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4176" type="column"><properties><property name="art" value="altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4177" type="column"><properties><property name="art" value="altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4178" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4179" type="column"><properties><property name="art" value="long_pew"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4180"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4181"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4182"><properties><property name="art" value="pine"/></properties></tile>
 <tile id="4183" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4184" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4185"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4186"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4187"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4188"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4189"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4190"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4191"><properties><property name="art" value="pine"/></properties></tile>
 <tile id="4192" type="column"><properties><property name="art" value="desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4193" type="column"><properties><property name="art" value="desk"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4194"><properties><property name="art" value="pine"/></properties></tile>
 <tile id="4195"><properties><property name="art" value="palm"/></properties></tile>
 <tile id="4196"><properties><property name="art" value="reeds"/></properties></tile>
 <tile id="4197"><properties><property name="art" value="reeds"/></properties></tile>
 <tile id="4198"><properties><property name="art" value="dead_tree"/></properties></tile>
 <tile id="4199"><properties><property name="art" value="flowers"/></properties></tile>
 <tile id="4200"><properties><property name="art" value="flowers"/></properties></tile>
 <tile id="4201"><properties><property name="art" value="flowers"/></properties></tile>
 <tile id="4202" type="column"><properties><property name="art" value="reading_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4203" type="column"><properties><property name="art" value="reading_table"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4204"><properties><property name="art" value="prop"/></properties></tile>
 <tile id="4205" type="column"><properties><property name="art" value="crate"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4206" type="column"><properties><property name="art" value="lab_bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4207" type="column"><properties><property name="art" value="lab_bench"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4208" type="column"><properties><property name="art" value="barrel"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4209"><properties><property name="art" value="unknown"/></properties></tile>
 <tile id="4210"><properties><property name="art" value="start"/></properties></tile>
 <tile id="4211"><properties><property name="art" value="start"/></properties></tile>
 <tile id="4212"><properties><property name="art" value="start"/></properties></tile>
 <tile id="4213"><properties><property name="art" value="start"/></properties></tile>
 <tile id="4214"><properties><property name="art" value="goal"/></properties></tile>
 <tile id="4215"><properties><property name="art" value="house_door"/><property name="door" type="bool" value="true"/></properties></tile>
 <tile id="4216"><properties><property name="art" value="window"/></properties></tile>
 <tile id="4217"><properties><property name="art" value="window_lit"/></properties></tile>
 <tile id="4218" type="column"><properties><property name="art" value="rubble_heap"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4219" type="column"><properties><property name="art" value="rubble_heap"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4220" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4221" type="column"><properties><property name="art" value="fallen_beam"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4222"><properties><property name="art" value="chimney"/></properties></tile>
 <tile id="4223"><properties><property name="art" value="well"/></properties></tile>
 <tile id="4224"><properties><property name="art" value="campfire"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4225"><properties><property name="art" value="wheat"/></properties></tile>
 <tile id="4226"><properties><property name="art" value="cabbages"/></properties></tile>
 <tile id="4227"><properties><property name="art" value="haystack"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4228"><properties><property name="art" value="oak"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4229"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4230"><properties><property name="art" value="pine"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4231" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4232" type="column"><properties><property name="art" value="high_altar"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4233"><properties><property name="art" value="oak"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4234"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4235"><properties><property name="art" value="oak"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4236"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4237"><properties><property name="art" value="oak"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4238"><properties><property name="art" value="oak"/></properties></tile>
 <tile id="4239"><properties><property name="art" value="pine"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4240"><properties><property name="art" value="standing_stone"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4241"><properties><property name="art" value="broken_column"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4242"><properties><property name="art" value="pine"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4243"><properties><property name="art" value="palm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4244"><properties><property name="art" value="fallen_stones"/></properties></tile>
 <tile id="4245"><properties><property name="art" value="gravestone"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4246"><properties><property name="art" value="dead_tree"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4247" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4248" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4249" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4250" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4251" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4252" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4253" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4254" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4255" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4256" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4257" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4258" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4259" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4260" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4261" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4262" type="column"><properties><property name="art" value="pipe"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4263"><properties><property name="art" value="signpost"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4264"><properties><property name="art" value="mooring_post"/></properties></tile>
 <tile id="4265"><properties><property name="art" value="lamp"/></properties></tile>
 <tile id="4266"><properties><property name="art" value="tent"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4267"><properties><property name="art" value="tent"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4268"><properties><property name="art" value="tent_green"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4269"><properties><property name="art" value="tent_green"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4270"><properties><property name="art" value="standing_stone"/></properties></tile>
 <tile id="4271"><properties><property name="art" value="well"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4314"><properties><property name="art" value="tent"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4315"><properties><property name="art" value="tent"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4316"><properties><property name="art" value="tent_green"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4317"><properties><property name="art" value="tent_green"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4318"><properties><property name="art" value="standing_stone"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4319"><properties><property name="art" value="rowing_boat"/></properties></tile>
 <tile id="4362"><properties><property name="art" value="rowing_boat"/></properties></tile>
 <tile id="4363"><properties><property name="art" value="rowing_boat"/></properties></tile>
 <tile id="4364"><properties><property name="art" value="rowing_boat"/></properties></tile>
 <tile id="4365"><properties><property name="art" value="lamp"/></properties></tile>
 <tile id="4366"><properties><property name="art" value="lamp"/></properties></tile>
 <tile id="4367"><properties><property name="art" value="rowing_boat"/></properties></tile>
 <tile id="4410"><properties><property name="art" value="lamp_post"/></properties></tile>
 <tile id="4411"><properties><property name="art" value="door_small_key"/></properties></tile>
 <tile id="4412"><properties><property name="art" value="rowing_boat"/></properties></tile>
 <tile id="4413"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4414"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4415"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4458"><properties><property name="art" value="lamp_post"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4459"><properties><property name="art" value="door_small_key"/></properties></tile>
 <tile id="4460"><properties><property name="art" value="door_small_key"/></properties></tile>
 <tile id="4461"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4462"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4463"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4506"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4507"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4508"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4509"><properties><property name="art" value="door_boss_key"/></properties></tile>
 <tile id="4510"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4511"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4526"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4527"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4528"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4529"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4530"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4531"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4532"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4533"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4534"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4535"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4536"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4537"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4538"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4539"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4540"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4541"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4542"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4543"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4544"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4545"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4546"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4547"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4548"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4549"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4550"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4551"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4552"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4553"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4554"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4555"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4556"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4557"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4558"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4559"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4560"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4561"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4562"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4563"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4564"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4565"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4566"><properties><property name="art" value="door_boss_key"/></properties></tile>
 <tile id="4567"><properties><property name="art" value="door_boss_key"/></properties></tile>
 <tile id="4568"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4569"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4570"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4571"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4572"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4573"><properties><property name="art" value="door_sealed"/></properties></tile>
 <tile id="4574"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4575"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4576"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4577"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4578"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4579"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4580"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4581"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4582"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4583"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4584"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4585"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4586"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4587"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4588"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4589"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4590"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4591"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4592"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4593"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4594"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4595"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4596"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4597"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4598"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4599"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4600"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4601"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4602"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4603"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4604"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4605"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4606"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4607"><properties><property name="art" value="door_small_key_wide"/></properties></tile>
 <tile id="4608"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4609"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4610"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4611"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4612"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4613"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4614"><properties><property name="art" value="door_sealed"/></properties></tile>
 <tile id="4615"><properties><property name="art" value="door_sealed"/></properties></tile>
 <tile id="4616"><properties><property name="art" value="door_bomb"/></properties></tile>
 <tile id="4617"><properties><property name="art" value="portcullis"/></properties></tile>
 <tile id="4618"><properties><property name="art" value="portcullis"/></properties></tile>
 <tile id="4619"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4620"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4621"><properties><property name="art" value="portcullis"/></properties></tile>
 <tile id="4622"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4623"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4624"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4625"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4626"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4627"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4628"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4629"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4630"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4631"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4632"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4633"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4634"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4635"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4636"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4637"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4638"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4639"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4640"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4641"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4642"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4643"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4644"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4645"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4646"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4647"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4648"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4649"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4650"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4651"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4652"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4653"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4654"><properties><property name="art" value="door_switch_shut"/></properties></tile>
 <tile id="4655"><properties><property name="art" value="door_switch_open"/></properties></tile>
 <tile id="4656"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4657"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4658"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4659"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4660"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4661"><properties><property name="art" value="crypt_gate"/></properties></tile>
 <tile id="4662"><properties><property name="art" value="door_bar"/></properties></tile>
 <tile id="4663"><properties><property name="art" value="door_bar"/></properties></tile>
 <tile id="4664"><properties><property name="art" value="door_bar"/></properties></tile>
 <tile id="4665"><properties><property name="art" value="door_bar"/></properties></tile>
 <tile id="4666"><properties><property name="art" value="one_way"/></properties></tile>
 <tile id="4667"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4668"><properties><property name="art" value="door_boss_key_wide"/></properties></tile>
 <tile id="4669"><properties><property name="art" value="one_way"/></properties></tile>
 <tile id="4670"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4671"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4672"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4673"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4674"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4675"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4676"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4677"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4678"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4679"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4680"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4681"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4682"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4683"><properties><property name="art" value="stone_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4686"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4687"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4688"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4689"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4690"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4691"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4692"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4693"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4694"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4695"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4696"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4697"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4698"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4699"><properties><property name="art" value="ruin_wall"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4702"><properties><property name="art" value="one_way"/></properties></tile>
 <tile id="4703"><properties><property name="art" value="one_way"/></properties></tile>
 <tile id="4704"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4705"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4706"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4707"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4708"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4709"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4710"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4711"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4712"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4713"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4714"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4715"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4716"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4717"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4718"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4719"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4720"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4721"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4722"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4723"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4724"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4725"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4726"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4727"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4728"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4729"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4730"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4731"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4732"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4733"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4734"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4735"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4736"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4737"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4738"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4739"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4740"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4741"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4742"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4743"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4744"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4745"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4746"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4747"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4748"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4749"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4750"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4751"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4752"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4753"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4754"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4755"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4756"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4757"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4758"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4759"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4760"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4761"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4762"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4763"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4764"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4765"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4766"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4767"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4768"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4769"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4770"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4771"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4772"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4773"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4774"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4775"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4776"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4777"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4778"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4779"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4780"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4781"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4782"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4783"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4784"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4785"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4786"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4787"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4788"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4789"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4790"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4791"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4792"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4793"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4794"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4795"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4796"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4797"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4798"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4799"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4800"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4801"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4802"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4803"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4804"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4805"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4806"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4807"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4808"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4809"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4810"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4811"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4812"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4813"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4814"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4815"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4816"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4817"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4818"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4819"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4820"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4821"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4822"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4823"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4824"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4825"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4826"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4827"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4828"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4829"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4830"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4831"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4832"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4833"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4834"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4835"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4836"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4837"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4838"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4839"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4840"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4841"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4842"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4843"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4844"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4845"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4846"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4847"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4848"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4849"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4850"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4851"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4852"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4853"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4854"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4855"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4856"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4857"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4858"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4859"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4860"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4861"><properties><property name="art" value="timber_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4864"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4865"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4866"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4867"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4868"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4869"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4870"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4871"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4872"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4873"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4874"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4875"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4876"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4877"><properties><property name="art" value="stone_front"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4880"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4881"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4882"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4883"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4884"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4885"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4886"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4887"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4888"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4889"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4890"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4891"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4892"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4893"><properties><property name="art" value="tile_roof"/></properties></tile>
 <tile id="4896"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4897"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4898"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4899"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4900"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4901"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4902"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4903"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4904"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4905"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4906"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4907"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4908"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4909"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4910"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4911"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4912"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4913"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4914"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4915"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4916"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4917"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4918"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4919"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4920"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4921"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4922"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4923"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4924"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4925"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4926"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4927"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4928"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4929"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4930"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4931"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4932"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4933"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4934"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4935"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4936"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4937"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4938"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4939"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4940"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4941"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4942"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4943"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4944"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4945"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4946"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4947"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4948"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4949"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4950"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4951"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4952"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4953"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4954"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4955"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4956"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4957"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4958"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4959"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4960"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4961"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4962"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4963"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4964"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4965"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4966"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4967"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4968"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4969"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4970"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4971"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4972"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4973"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4974"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4975"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="4976"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4977"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4978"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4979"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4980"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4981"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4982"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4983"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4984"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4985"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4986"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4987"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4988"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4989"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4990"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4991"><properties><property name="art" value="field"/></properties></tile>
 <tile id="4992"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4993"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4994"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4995"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4996"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4997"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4998"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="4999"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5000"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5001"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5002"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5003"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5004"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5005"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5006"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5007"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5008"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5009"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5010"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5011"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5012"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5013"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5014"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5015"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5016"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5017"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5018"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5019"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5020"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5021"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5022"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5023"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5024"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5025"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5026"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5027"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5028"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5029"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5030"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5031"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5032"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5033"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5034"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5035"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5036"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5037"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5038"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5039"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5040"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5041"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5042"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5043"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5044"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5045"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5046"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5047"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5048"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5049"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5050"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5051"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5052"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5053"><properties><property name="art" value="slate_roof"/></properties></tile>
 <tile id="5056"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5057"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5058"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5059"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5060"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5061"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5062"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5063"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5064"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5065"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5066"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5067"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5068"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5069"><properties><property name="art" value="thatch_roof"/></properties></tile>
 <tile id="5072"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5073"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5074"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5075"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5076"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5077"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5078"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5079"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5080"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5081"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5082"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5083"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5084"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5085"><properties><property name="art" value="field"/></properties></tile>
 <tile id="5088"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5089"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5090"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5091"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5092"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5093"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5094"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5095"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5096"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5097"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5098"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5099"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5100"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5101"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5102"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5103"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5104"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5105"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5106"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5107"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5108"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5109"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5110"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5111"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5112"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5113"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5114"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5115"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5116"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5117"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5118"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5119"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5120"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5121"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5122"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5123"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5124"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5125"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5126"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5127"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5128"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5129"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5130"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5131"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5132"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5133"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5134"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5135"><properties><property name="art" value="fence"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5136"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5137"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5138"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5139"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5140"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5141"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5142"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5143"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5144"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5145"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5146"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5147"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5148"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5149"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5150"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5151"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5152"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5153"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5154"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5155"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5156"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5157"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5158"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5159"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5160"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5161"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5162"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5163"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5164"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5165"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5166"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5167"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5168"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5169"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5170"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5171"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5172"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5173"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5174"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5175"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5176"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5177"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5178"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5179"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5180"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5181"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5182"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5183"><properties><property name="art" value="lair floor"/></properties></tile>
 <tile id="5184"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5185"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5186"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5187"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5188"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5189"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5190"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5191"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5192"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5193"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5194"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5195"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5196"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5197"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5198"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5199"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5200"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5201"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5202"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5203"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5204"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5205"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5206"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5207"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5208"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5209"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5210"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5211"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5212"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5213"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5214"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5215"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5216"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5217"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5218"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5219"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5220"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5221"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5222"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5223"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5224"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5225"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5226"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5227"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5228"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5229"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5230"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5231"><properties><property name="art" value="treasury floor"/></properties></tile>
 <tile id="5232"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5233"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5234"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5235"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5236"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5237"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5238"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5239"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5240"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5241"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5242"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5243"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5244"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5245"><properties><property name="art" value="paving"/></properties></tile>
 <tile id="5248"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5249"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5250"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5251"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5252"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5253"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5254"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5255"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5256"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5257"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5258"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5259"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5260"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5261"><properties><property name="art" value="carpet"/></properties></tile>
 <tile id="5264"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5265"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5266"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5267"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5268"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5269"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5270"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5271"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5272"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5273"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5274"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5275"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5276"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5277"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5278"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5279"><properties><property name="art" value="stairwell floor"/></properties></tile>
 <tile id="5280"><properties><property name="art" value="lock_small"/></properties></tile>
 <tile id="5281"><properties><property name="art" value="sign_1"/></properties></tile>
 <tile id="5282"><properties><property name="art" value="sign_2"/></properties></tile>
 <tile id="5283"><properties><property name="art" value="sign_3"/></properties></tile>
 <tile id="5284"><properties><property name="art" value="sign_4"/></properties></tile>
 <tile id="5285"><properties><property name="art" value="sign_5"/></properties></tile>
 <tile id="5286"><properties><property name="art" value="sign_6"/></properties></tile>
 <tile id="5287"><properties><property name="art" value="sign_7"/></properties></tile>
 <tile id="5288"><properties><property name="art" value="sign_8"/></properties></tile>
 <tile id="5289"><properties><property name="art" value="count_2"/></properties></tile>
 <tile id="5290"><properties><property name="art" value="count_3"/></properties></tile>
 <tile id="5291"><properties><property name="art" value="count_4"/></properties></tile>
 <tile id="5292"><properties><property name="art" value="count_5"/></properties></tile>
 <tile id="5293"><properties><property name="art" value="count_6"/></properties></tile>
 <tile id="5294"><properties><property name="art" value="count_7"/></properties></tile>
 <tile id="5295"><properties><property name="art" value="count_8"/></properties></tile>
 <tile id="5296"><properties><property name="art" value="count_9"/></properties></tile>
 <tile id="5297"><properties><property name="art" value="count_many"/></properties></tile>
 <tile id="5298"><properties><property name="art" value="small_key"/></properties></tile>
 <tile id="5299"><properties><property name="art" value="bomb"/></properties></tile>
 <tile id="5300"><properties><property name="art" value="boss_key"/></properties></tile>
 <tile id="5301"><properties><property name="art" value="gem"/></properties></tile>
 <tile id="5302"><properties><property name="art" value="lever"/></properties></tile>
 <tile id="5303"><properties><property name="art" value="lever_pulled"/></properties></tile>
 <tile id="5304"><properties><property name="art" value="switch"/></properties></tile>
 <tile id="5305"><properties><property name="art" value="switch_on"/></properties></tile>
 <tile id="5306"><properties><property name="art" value="pit"/></properties></tile>
 <tile id="5307"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5308"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5309"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5310"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5311"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5312"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5313"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5314"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5315"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5316"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5317"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5318"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5319"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5320"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5321"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5322"><properties><property name="art" value="throne_room floor"/></properties></tile>
 <tile id="5323"><properties><property name="art" value="bat"/></properties></tile>
 <tile id="5324"><properties><property name="art" value="goblin"/></properties></tile>
 <tile id="5325"><properties><property name="art" value="skeleton"/></properties></tile>
 <tile id="5326"><properties><property name="art" value="orc"/></properties></tile>
 <tile id="5327"><properties><property name="art" value="orc"/></properties></tile>
 <tile id="5328"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5329"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5330"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5331"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5332"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5333"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5334"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5335"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5336"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5337"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5338"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5339"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5340"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5341"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5342"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5343"><properties><property name="art" value="hoard floor"/></properties></tile>
 <tile id="5344"><properties><property name="art" value="myconid"/></properties></tile>
 <tile id="5346"><properties><property name="art" value="cultist"/></properties></tile>
 <tile id="5347"><properties><property name="art" value="wraith"/></properties></tile>
 <tile id="5348"><properties><property name="art" value="boss_key"/></properties></tile>
 <tile id="5349"><properties><property name="art" value="gem"/></properties></tile>
 <tile id="5350"><properties><property name="art" value="troll"/></properties></tile>
 <tile id="5351"><properties><property name="art" value="troll"/></properties></tile>
 <tile id="5352"><properties><property name="art" value="switch"/></properties></tile>
 <tile id="5353"><properties><property name="art" value="switch_on"/></properties></tile>
 <tile id="5354"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5355"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5356"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5357"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5358"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5359"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5360"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5361"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5362"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5363"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5364"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5365"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5366"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5367"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5368"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5369"><properties><property name="art" value="sanctum floor"/></properties></tile>
 <tile id="5370"><properties><property name="art" value="basilisk"/></properties></tile>
 <tile id="5371"><properties><property name="art" value="flame_spirit"/></properties></tile>
 <tile id="5372"><properties><property name="art" value="watcher"/></properties></tile>
 <tile id="5373"><properties><property name="art" value="hungry_mouth"/></properties></tile>
 <tile id="5374"><properties><property name="art" value="fallen_knight"/></properties></tile>
 <tile id="5375"><properties><property name="art" value="fallen_mage"/></properties></tile>
 <tile id="5376"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5377"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5378"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5379"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5380"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5381"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5382"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5383"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5384"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5385"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5386"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5387"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5388"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5389"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5390"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5391"><properties><property name="art" value="grotto floor"/></properties></tile>
 <tile id="5392"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5393"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5394"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5395"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5396"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5397"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5398"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5399"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5400"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5401"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5402"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5403"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5404"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5405"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5406"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5407"><properties><property name="art" value="fungus_cave floor"/></properties></tile>
 <tile id="5408"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5409"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5410"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5411"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5412"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5413"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5414"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5415"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5416"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5417"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5418"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5419"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5420"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5421"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5422"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5423"><properties><property name="art" value="crystal_cave floor"/></properties></tile>
 <tile id="5424"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5425"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5426"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5427"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5428"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5429"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5430"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5431"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5432"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5433"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5434"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5435"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5436"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5437"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5438"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5439"><properties><property name="art" value="pool floor"/></properties></tile>
 <tile id="5440"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5441"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5442"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5443"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5444"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5445"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5446"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5447"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5448"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5449"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5450"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5451"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5452"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5453"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5454"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5455"><properties><property name="art" value="mine floor"/></properties></tile>
 <tile id="5456"><properties><property name="art" value="minotaur"/></properties></tile>
 <tile id="5457"><properties><property name="art" value="minotaur"/></properties></tile>
 <tile id="5458"><properties><property name="art" value="golem"/></properties></tile>
 <tile id="5460"><properties><property name="art" value="void_walker"/></properties></tile>
 <tile id="5463"><properties><property name="art" value="lich"/></properties></tile>
 <tile id="5465"><properties><property name="art" value="dragon"/></properties></tile>
 <tile id="5466"><properties><property name="art" value="dragon"/></properties></tile>
 <tile id="5467"><properties><property name="art" value="dragon"/></properties></tile>
 <tile id="5468"><properties><property name="art" value="fallen_rogue"/></properties></tile>
 <tile id="5469"><properties><property name="art" value="satchel"/></properties></tile>
 <tile id="5470"><properties><property name="art" value="coin_purse"/></properties></tile>
 <tile id="5471"><properties><property name="art" value="remains"/></properties></tile>
 <tile id="5472"><properties><property name="art" value="dart_trap"/></properties></tile>
 <tile id="5473"><properties><property name="art" value="flame_trap"/></properties></tile>
 <tile id="5474"><properties><property name="art" value="rune_trap"/></properties></tile>
 <tile id="5475"><properties><property name="art" value="lantern"/></properties></tile>
 <tile id="5476"><properties><property name="art" value="lantern"/></properties></tile>
 <tile id="5477"><properties><property name="art" value="lantern"/></properties></tile>
 <tile id="5478"><properties><property name="art" value="lantern"/></properties></tile>
 <tile id="5479"><properties><property name="art" value="chandelier"/></properties></tile>
 <tile id="5480"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5481"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5482"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5483"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5484"><properties><property name="art" value="gold_pile"/></properties></tile>
 <tile id="5485"><properties><property name="art" value="gold_pile"/></properties></tile>
 <tile id="5486"><properties><property name="art" value="gold_pile"/></properties></tile>
 <tile id="5487"><properties><property name="art" value="idol"/></properties></tile>
 <tile id="5488"><properties><property name="art" value="fire_pit"/></properties></tile>
 <tile id="5489"><properties><property name="art" value="cauldron"/></properties></tile>
 <tile id="5490"><properties><property name="art" value="cupboard"/></properties></tile>
 <tile id="5491"><properties><property name="art" value="iron_maiden"/></properties></tile>
 <tile id="5492"><properties><property name="art" value="bone_pile"/></properties></tile>
 <tile id="5493"><properties><property name="art" value="crystals"/></properties></tile>
 <tile id="5494"><properties><property name="art" value="crystals"/></properties></tile>
 <tile id="5495"><properties><property name="art" value="giant_mushroom"/></properties></tile>
 <tile id="5496"><properties><property name="art" value="giant_mushroom"/></properties></tile>
 <tile id="5497"><properties><property name="art" value="ferns"/></properties></tile>
 <tile id="5498"><properties><property name="art" value="ferns"/></properties></tile>
 <tile id="5499"><properties><property name="art" value="egg_sac"/></properties></tile>
 <tile id="5500"><properties><property name="art" value="web"/></properties></tile>
 <tile id="5501"><properties><property name="art" value="ore_cart"/></properties></tile>
 <tile id="5502"><properties><property name="art" value="ore_vein"/></properties></tile>
 <tile id="5503"><properties><property name="art" value="ore_vein"/></properties></tile>
 <tile id="5504"><properties><property name="art" value="minotaur"/></properties></tile>
 <tile id="5505"><properties><property name="art" value="minotaur"/></properties></tile>
 <tile id="5506"><properties><property name="art" value="golem"/></properties></tile>
 <tile id="5507"><properties><property name="art" value="void_walker"/></properties></tile>
 <tile id="5508"><properties><property name="art" value="void_walker"/></properties></tile>
 <tile id="5509"><properties><property name="art" value="void_walker"/></properties></tile>
 <tile id="5510"><properties><property name="art" value="lich"/></properties></tile>
 <tile id="5511"><properties><property name="art" value="lich"/></properties></tile>
 <tile id="5512"><properties><property name="art" value="lich"/></properties></tile>
 <tile id="5513"><properties><property name="art" value="dragon"/></properties></tile>
 <tile id="5514"><properties><property name="art" value="dragon"/></properties></tile>
 <tile id="5515"><properties><property name="art" value="dragon"/></properties></tile>
 <tile id="5516"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5517"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5518"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5519"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5520"><properties><property name="art" value="alchemy_table"/></properties></tile>
 <tile id="5521"><properties><property name="art" value="alchemy_table"/></properties></tile>
 <tile id="5522"><properties><property name="art" value="alchemy_table"/></properties></tile>
 <tile id="5523"><properties><property name="art" value="lantern"/></properties></tile>
 <tile id="5524"><properties><property name="art" value="alchemy_table"/></properties></tile>
 <tile id="5525"><properties><property name="art" value="writing_desk"/></properties></tile>
 <tile id="5526"><properties><property name="art" value="writing_desk"/></properties></tile>
 <tile id="5527"><properties><property name="art" value="writing_desk"/></properties></tile>
 <tile id="5528"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5529"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5530"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5531"><properties><property name="art" value="throne"/></properties></tile>
 <tile id="5532"><properties><property name="art" value="writing_desk"/></properties></tile>
 <tile id="5533"><properties><property name="art" value="pallet"/></properties></tile>
 <tile id="5534"><properties><property name="art" value="torture_rack"/></properties></tile>
 <tile id="5535"><properties><property name="art" value="idol"/></properties></tile>
 <tile id="5536"><properties><property name="art" value="pallet"/></properties></tile>
 <tile id="5537"><properties><property name="art" value="pallet"/></properties></tile>
 <tile id="5538"><properties><property name="art" value="torture_rack"/></properties></tile>
 <tile id="5539"><properties><property name="art" value="iron_maiden"/></properties></tile>
 <tile id="5540"><properties><property name="art" value="pallet"/></properties></tile>
 <tile id="5541"><properties><property name="art" value="pallet"/></properties></tile>
 <tile id="5542"><properties><property name="art" value="torture_rack"/></properties></tile>
 <tile id="5543"><properties><property name="art" value="torture_rack"/></properties></tile>
 <tile id="5544"><properties><property name="art" value="magic_circle"/></properties></tile>
 <tile id="5545"><properties><property name="art" value="magic_circle"/></properties></tile>
 <tile id="5546"><properties><property name="art" value="fountain"/></properties></tile>
 <tile id="5547"><properties><property name="art" value="fountain"/></properties></tile>
 <tile id="5564"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5565"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5566"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5567"><properties><property name="art" value="hearth"/></properties></tile>
 <tile id="5570"><properties><property name="art" value="alchemy_table"/></properties></tile>
 <tile id="5572"><properties><property name="art" value="alchemy_table"/></properties></tile>
 <tile id="5575"><properties><property name="art" value="writing_desk"/></properties></tile>
 <tile id="5580"><properties><property name="art" value="writing_desk"/></properties></tile>
 <tile id="5581"><properties><property name="art" value="pallet"/></properties></tile>
 <tile id="5582"><properties><property name="art" value="torture_rack"/></properties></tile>
 <tile id="5584"><properties><property name="art" value="sigil"/></properties></tile>
 <tile id="5586"><properties><property name="art" value="torture_rack"/></properties></tile>
 <tile id="5592"><properties><property name="art" value="magic_circle"/></properties></tile>
 <tile id="5593"><properties><property name="art" value="magic_circle"/></properties></tile>
 <tile id="5594"><properties><property name="art" value="fountain"/></properties></tile>
 <tile id="5595"><properties><property name="art" value="fountain"/></properties></tile>
 <tile id="5616"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5617"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5618"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5619"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5620"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5621"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5622"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5623"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5624"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5625"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5626"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5627"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5628"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5629"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5630"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5631"><properties><property name="art" value="shallows"/></properties></tile>
 <tile id="5632"><properties><property name="art" value="sigil"/></properties></tile>
 <tile id="5824"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5825"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5826"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5827"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5828"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5829"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5830"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5831"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5832"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5833"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5834"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5835"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5836"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5837"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5838"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5839"><properties><property name="art" value="water_indoors"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5872"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5873"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5874"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5875"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5876"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5877"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5878"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5879"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5880"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5881"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5882"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5883"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5884"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5885"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5886"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5887"><properties><property name="art" value="lava"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6128"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6129"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6130"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6131"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6132"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6133"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6134"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6135"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6136"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6137"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6138"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6139"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6140"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6141"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6142"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6143"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6176"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6177"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6178"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6179"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6180"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6181"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6182"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6183"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6184"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6185"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6186"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6187"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6188"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6189"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6190"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6191"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6224"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6225"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6226"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6227"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6228"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6229"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6230"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6231"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6232"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6233"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6234"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6235"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6236"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6237"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6238"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6239"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6272"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6273"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6274"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6275"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6276"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6277"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6278"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6279"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6280"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6281"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6282"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6283"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6284"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6285"><properties><property name="art" value="chasm"/><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6448"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6449"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6450"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6451"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6452"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6453"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6454"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6455"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6456"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6457"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6458"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6459"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6460"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6461"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6462"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6463"><properties><property name="art" value="den floor"/></properties></tile>
 <tile id="6464"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6465"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6466"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6467"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6468"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6469"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6470"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6471"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6472"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6473"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6474"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6475"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6476"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6477"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6478"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6479"><properties><property name="art" value="web_nest floor"/></properties></tile>
 <tile id="6496"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6497"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6498"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6499"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6500"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6501"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6502"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6503"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6504"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6505"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6506"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6507"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6508"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6509"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6510"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6511"><properties><property name="art" value="barracks floor"/></properties></tile>
 <tile id="6512"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6513"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6514"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6515"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6516"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6517"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6518"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6519"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6520"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6521"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6522"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6523"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6524"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6525"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6526"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6527"><properties><property name="art" value="feast_hall floor"/></properties></tile>
 <tile id="6544"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6545"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6546"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6547"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6548"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6549"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6550"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6551"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6552"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6553"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6554"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6555"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6556"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6557"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6558"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6559"><properties><property name="art" value="alchemy floor"/></properties></tile>
 <tile id="6560"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6561"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6562"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6563"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6564"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6565"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6566"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6567"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6568"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6569"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6570"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6571"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6572"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6573"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6574"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6575"><properties><property name="art" value="forge floor"/></properties></tile>
 <tile id="6592"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6593"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6594"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6595"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6596"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6597"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6598"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6599"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6600"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6601"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6602"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6603"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6604"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6605"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6606"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6607"><properties><property name="art" value="torture_chamber floor"/></properties></tile>
 <tile id="6608"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6609"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6610"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6611"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6612"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6613"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6614"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6615"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6616"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6617"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6618"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6619"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6620"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6621"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6622"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6623"><properties><property name="art" value="ritual_room floor"/></properties></tile>
 <tile id="6624"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6625"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6626"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6627"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6628"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6629"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6630"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6631"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6632"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6633"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6634"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6635"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6636"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6637"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6638"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <tile id="6639"><properties><property name="art" value="ossuary floor"/></properties></tile>
 <wangsets>
  <wangset name="tunnel" type="corner" tile="47">
   <wangcolor name="tunnel" color="#f7c947" tile="47" probability="1"/>
   <wangtile tileid="6320" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="6321" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="6322" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="6323" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="6324" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6325" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="6326" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="6327" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="6328" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="6329" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="6330" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="6331" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6332" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="6333" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="wall" type="mixed" tile="237">
   <wangcolor name="wall" color="#f7c947" tile="237" probability="1"/>
   <wangtile tileid="80" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="94" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="224" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="225" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="226" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="227" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="131" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="134" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="178" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="230" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="232" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="181" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="234" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="rock" type="mixed" tile="253">
   <wangcolor name="rock" color="#f7c947" tile="253" probability="1"/>
   <wangtile tileid="96" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="240" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="241" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="243" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="148" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="150" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="151" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="156" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="157" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="158" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="159" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="244" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="245" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="246" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="247" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="248" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="198" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="tiled_wall" type="mixed" tile="269">
   <wangcolor name="tiled_wall" color="#f7c947" tile="269" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="256" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="257" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="258" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="259" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="164" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="212" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="261" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="262" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="263" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="264" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="213" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="214" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="218" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="219" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="220" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="265" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="266" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="267" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="iron_wall" type="mixed" tile="429">
   <wangcolor name="iron_wall" color="#f7c947" tile="429" probability="1"/>
   <wangtile tileid="272" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="273" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="274" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="275" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="276" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="278" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="279" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="280" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="281" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="282" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="283" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="284" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="285" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="286" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="287" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="383" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="416" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="417" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="418" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="419" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="320" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="321" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="322" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="323" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="324" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="325" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="326" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="327" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="328" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="329" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="330" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="331" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="332" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="333" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="334" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="335" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="368" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="370" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="371" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="372" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="420" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="421" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="422" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="423" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="424" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="373" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="374" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="375" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="376" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="377" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="378" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="379" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="380" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="381" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="382" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="425" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="426" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="427" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="428" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="429" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="ice_wall" type="mixed" tile="445">
   <wangcolor name="ice_wall" color="#f7c947" tile="445" probability="1"/>
   <wangtile tileid="288" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="289" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="290" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="291" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="292" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="294" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="295" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="296" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="297" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="298" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="299" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="300" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="301" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="302" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="303" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="399" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="432" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="433" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="434" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="435" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="336" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="337" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="338" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="340" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="341" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="342" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="343" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="344" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="345" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="346" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="347" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="348" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="349" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="350" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="351" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="384" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="385" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="386" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="387" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="388" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="436" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="437" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="438" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="439" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="440" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="389" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="390" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="391" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="392" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="393" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="394" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="395" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="396" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="397" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="398" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="441" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="442" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="443" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="444" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="445" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="panelled_wall" type="mixed" tile="461">
   <wangcolor name="panelled_wall" color="#f7c947" tile="461" probability="1"/>
   <wangtile tileid="304" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="305" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="306" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="307" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="308" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="309" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="310" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="311" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="312" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="313" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="314" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="315" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="316" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="317" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="318" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="319" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="415" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="448" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="449" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="450" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="451" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="352" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="353" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="354" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="355" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="356" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="357" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="358" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="359" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="361" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="362" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="364" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="365" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="366" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="367" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="400" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="401" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="402" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="403" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="404" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="453" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="454" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="455" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="456" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="405" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="406" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="407" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="408" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="409" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="410" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="411" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="412" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="413" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="414" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="457" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="458" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="459" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="460" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="461" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="deck" type="mixed" tile="637">
   <wangcolor name="deck" color="#f7c947" tile="637" probability="1"/>
   <wangtile tileid="480" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="481" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="482" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="483" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="484" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="485" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="486" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="487" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="488" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="489" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="490" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="491" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="492" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="493" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="494" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="495" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="591" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="624" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="625" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="626" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="627" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="528" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="529" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="530" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="531" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="532" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="533" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="534" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="535" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="536" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="537" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="538" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="539" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="540" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="541" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="542" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="543" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="576" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="577" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="578" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="579" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="580" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="628" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="629" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="630" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="631" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="632" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="581" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="582" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="583" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="584" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="585" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="586" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="587" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="588" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="589" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="590" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="633" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="634" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="635" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="636" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="637" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="shade" type="mixed" tile="653">
   <wangcolor name="shade" color="#f7c947" tile="653" probability="1"/>
   <wangtile tileid="496" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="497" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="498" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="499" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="500" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="501" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="502" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="503" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="504" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="505" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="506" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="507" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="508" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="509" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="510" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="511" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="607" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="640" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="641" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="642" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="643" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="544" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="545" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="546" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="547" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="548" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="549" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="550" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="551" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="552" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="553" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="554" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="556" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="557" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="558" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="559" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="592" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="593" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="594" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="595" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="596" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="644" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="645" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="646" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="647" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="648" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="597" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="598" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="599" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="600" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="601" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="602" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="603" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="604" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="605" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="606" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="649" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="650" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="651" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="652" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="653" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="sunk" type="mixed" tile="669">
   <wangcolor name="sunk" color="#f7c947" tile="669" probability="1"/>
   <wangtile tileid="512" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="516" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="519" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="520" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="521" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="522" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="523" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="524" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="525" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="526" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="527" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="623" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="656" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="657" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="658" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="659" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="560" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="561" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="562" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="563" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="564" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="565" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="566" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="567" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="568" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="569" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="570" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="571" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="572" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="573" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="574" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="575" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="608" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="609" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="610" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="611" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="612" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="660" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="661" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="662" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="663" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="664" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="613" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="614" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="615" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="616" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="617" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="618" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="619" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="620" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="621" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="622" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="665" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="666" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="667" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="668" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="669" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="raised" type="mixed" tile="829">
   <wangcolor name="raised" color="#f7c947" tile="829" probability="1"/>
   <wangtile tileid="672" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="673" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="674" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="675" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="676" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="677" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="678" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="679" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="680" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="681" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="682" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="683" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="684" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="685" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="686" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="687" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="783" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="816" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="817" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="818" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="819" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="720" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="721" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="722" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="723" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="724" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="725" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="726" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="727" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="728" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="729" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="730" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="731" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="732" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="733" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="734" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="735" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="768" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="769" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="770" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="771" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="772" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="820" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="821" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="822" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="823" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="824" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="773" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="774" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="775" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="776" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="777" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="778" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="779" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="780" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="781" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="782" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="825" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="826" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="827" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="828" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="829" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="703">
   <wangcolor name="water" color="#f7c947" tile="703" probability="1"/>
   <wangtile tileid="4272" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4273" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4274" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4275" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4276" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4277" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4278" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4279" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4280" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4281" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4282" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4283" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4284" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4285" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="688" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="689" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="690" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="691" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="692" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="693" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="694" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="695" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="696" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="697" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="698" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="699" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="700" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="701" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="702" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="703" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="deep_water" type="corner" tile="719">
   <wangcolor name="deep_water" color="#f7c947" tile="719" probability="1"/>
   <wangtile tileid="4286" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4287" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4288" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4289" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4290" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4291" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4292" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4293" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4294" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4295" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4296" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4297" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4298" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4299" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="704" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="705" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="706" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="707" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="708" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="709" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="710" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="711" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="716" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="719" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="river" type="corner" tile="767">
   <wangcolor name="river" color="#f7c947" tile="767" probability="1"/>
   <wangtile tileid="4300" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4301" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4302" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4303" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4304" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4305" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4306" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4307" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4308" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4309" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4310" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4311" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4312" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4313" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="752" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="753" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="754" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="755" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="756" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="757" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="758" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="760" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="761" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="762" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="763" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="764" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="765" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="766" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="beach" type="corner" tile="1039">
   <wangcolor name="beach" color="#f7c947" tile="1039" probability="1"/>
   <wangtile tileid="4320" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4321" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4322" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4323" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4324" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4325" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4326" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4327" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4328" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4329" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4330" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4331" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4332" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4333" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1024" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1025" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1026" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1027" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1028" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1029" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1030" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1031" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1032" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1033" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1034" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1035" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1036" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1037" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1038" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1039" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="desert" type="corner" tile="1103">
   <wangcolor name="desert" color="#f7c947" tile="1103" probability="1"/>
   <wangtile tileid="4334" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4335" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4336" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4337" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4338" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4339" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4340" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4341" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4342" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4343" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4344" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4345" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4346" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4347" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1088" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1089" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1090" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1091" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1092" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1093" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1094" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1095" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1096" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1097" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1098" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1099" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1100" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1101" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1102" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1103" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="marsh" type="corner" tile="1375">
   <wangcolor name="marsh" color="#f7c947" tile="1375" probability="1"/>
   <wangtile tileid="4348" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4349" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4350" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4351" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4352" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4353" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4354" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4355" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4356" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4357" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4358" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4359" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4360" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4361" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1360" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1361" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1362" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1363" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1364" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1365" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1366" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1367" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1368" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1369" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1370" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1371" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1372" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1373" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1374" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1375" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="savanna" type="corner" tile="1423">
   <wangcolor name="savanna" color="#f7c947" tile="1423" probability="1"/>
   <wangtile tileid="4368" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4369" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4370" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4371" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4372" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4373" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4374" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4375" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4376" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4377" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4378" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4379" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4380" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4381" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1408" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1409" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1410" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1411" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1412" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1413" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1414" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1415" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1416" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1417" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1418" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1419" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1420" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1421" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1422" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1423" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="grassland" type="corner" tile="1471">
   <wangcolor name="grassland" color="#f7c947" tile="1471" probability="1"/>
   <wangtile tileid="4382" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4383" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4384" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4385" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4386" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4387" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4388" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4389" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4390" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4391" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4392" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4393" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4394" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4395" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1456" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1457" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1458" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1459" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1460" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1461" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1462" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1463" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1464" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1465" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1466" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1467" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1468" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1469" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1470" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1471" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="tundra" type="corner" tile="1695">
   <wangcolor name="tundra" color="#f7c947" tile="1695" probability="1"/>
   <wangtile tileid="4396" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4397" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4398" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4399" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4400" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4401" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4402" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4403" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4404" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4405" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4406" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4407" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4408" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4409" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1680" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1681" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1682" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1683" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1684" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1685" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1686" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1687" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1688" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1689" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1690" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1691" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1692" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1693" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1694" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1695" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="highland" type="corner" tile="1743">
   <wangcolor name="highland" color="#f7c947" tile="1743" probability="1"/>
   <wangtile tileid="4416" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4417" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4418" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4419" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4420" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4421" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4422" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4423" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4424" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4425" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4426" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4427" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4428" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4429" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1728" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1729" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1730" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1731" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1732" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1733" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1734" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1735" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1736" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1737" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1738" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1739" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1740" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1741" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1742" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1743" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="forest" type="corner" tile="1807">
   <wangcolor name="forest" color="#f7c947" tile="1807" probability="1"/>
   <wangtile tileid="4430" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4431" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4432" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4433" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4434" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4435" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4436" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4437" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4438" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4439" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4440" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4441" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4442" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4443" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1792" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1793" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1794" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1795" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1796" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1797" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1798" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1799" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1800" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1801" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1802" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1803" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1804" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1805" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1806" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1807" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="taiga" type="corner" tile="2015">
   <wangcolor name="taiga" color="#f7c947" tile="2015" probability="1"/>
   <wangtile tileid="4444" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4445" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4446" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4447" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4448" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4449" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4450" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4451" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4452" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4453" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4454" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4455" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4456" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4457" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2000" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2001" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2002" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2003" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2004" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2005" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2006" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2007" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2008" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2009" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2010" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2011" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2012" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2013" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2014" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2015" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="snow" type="corner" tile="2079">
   <wangcolor name="snow" color="#f7c947" tile="2079" probability="1"/>
   <wangtile tileid="4464" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4465" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4466" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4467" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4468" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4469" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4470" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4471" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4472" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4473" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4474" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4475" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4476" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4477" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2064" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2065" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2066" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2067" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2068" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2069" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2070" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2071" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2072" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2073" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2074" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2075" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2076" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2077" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2078" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2079" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="ramp" type="corner" tile="2143">
   <wangcolor name="ramp" color="#f7c947" tile="2143" probability="1"/>
   <wangtile tileid="4478" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4479" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4480" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4481" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4482" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4483" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4484" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4485" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4486" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4487" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4488" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4489" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4490" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4491" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2128" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2129" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2130" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2131" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2132" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2133" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2134" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2135" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2136" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2137" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2138" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2140" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2141" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="road" type="corner" tile="2351">
   <wangcolor name="road" color="#f7c947" tile="2351" probability="1"/>
   <wangtile tileid="4492" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4493" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4494" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4495" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4496" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4497" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4498" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4499" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4500" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4501" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4502" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4503" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4504" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4505" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2336" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2337" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2338" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2339" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2340" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2341" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2342" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2343" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2344" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2345" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2346" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2347" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2348" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2349" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2350" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2351" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cliff" type="corner" tile="2415">
   <wangcolor name="cliff" color="#f7c947" tile="2415" probability="1"/>
   <wangtile tileid="4512" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4513" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4514" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4515" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4516" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="4517" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="4518" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="4519" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="4520" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4521" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="4522" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="4523" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="4524" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4525" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="2400" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2401" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2402" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2403" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2404" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2405" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2406" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2407" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2408" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2409" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2410" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2411" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2412" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2413" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2414" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2415" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="bridge" type="mixed" tile="3149">
   <wangcolor name="bridge" color="#f7c947" tile="3149" probability="1"/>
   <wangtile tileid="2992" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="2993" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2994" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="2995" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="2996" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="2997" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="2998" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="2999" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="3000" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="3001" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="3002" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="3003" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="3004" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="3005" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="3006" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="3007" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3103" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3136" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3137" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3138" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3139" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3040" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="3041" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="3042" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3043" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3044" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="3045" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="3046" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="3047" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="3048" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="3049" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="3050" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="3051" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="3052" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="3053" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="3054" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="3055" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="3088" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="3089" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="3090" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="3091" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="3092" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3140" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3141" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3142" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3143" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3144" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3093" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="3094" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="3095" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="3096" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="3097" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="3098" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="3099" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="3100" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="3101" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="3102" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3145" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3146" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3147" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3148" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3149" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="wall_outdoors" type="mixed" tile="3213">
   <wangcolor name="wall_outdoors" color="#f7c947" tile="3213" probability="1"/>
   <wangtile tileid="3056" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="3057" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="3058" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3059" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="3060" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="3061" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="3062" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="3063" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="3064" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="3065" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="3066" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="3067" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="3068" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="3069" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="3070" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="3071" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3167" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3200" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3201" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3202" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3203" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="3104" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="3105" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="3106" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3107" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3108" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="3109" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="3110" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="3111" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="3112" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="3113" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="3114" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="3115" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="3116" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="3117" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="3118" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="3119" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="3152" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="3153" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="3154" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="3155" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="3156" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3204" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3205" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3206" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3207" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3208" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="3157" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="3158" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="3159" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="3160" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="3161" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="3162" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="3163" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="3164" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="3165" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="3166" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3209" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3210" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3211" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3212" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="3213" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="shallows" type="corner" tile="5631">
   <wangcolor name="shallows" color="#f7c947" tile="5631" probability="1"/>
   <wangtile tileid="6368" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="6369" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="6370" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="6371" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="6372" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6373" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="6374" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="6375" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="6376" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="6377" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="6378" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="6379" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6380" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="6381" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="5616" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5617" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5618" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5619" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5620" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5621" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5622" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5623" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5624" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5625" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5626" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5627" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5628" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5629" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5630" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5631" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water_indoors" type="corner" tile="5839">
   <wangcolor name="water_indoors" color="#f7c947" tile="5839" probability="1"/>
   <wangtile tileid="6400" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="6401" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="6402" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="6403" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="6404" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6405" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="6406" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="6407" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="6408" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="6409" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="6410" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="6411" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6412" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="6413" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="5824" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5825" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5826" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5827" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5828" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5829" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5830" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5831" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5832" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5833" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5834" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5835" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5836" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5837" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5838" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5839" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="lava" type="corner" tile="5887">
   <wangcolor name="lava" color="#f7c947" tile="5887" probability="1"/>
   <wangtile tileid="6414" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="6415" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="6416" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="6417" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="6418" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6419" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="6420" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="6421" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="6422" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="6423" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="6424" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="6425" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="6426" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="6427" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="5872" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5873" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5874" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5875" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5876" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5877" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5878" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5879" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5880" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5881" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5882" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5883" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5884" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5885" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5886" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5887" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="chasm" type="mixed" tile="6285">
   <wangcolor name="chasm" color="#f7c947" tile="6285" probability="1"/>
   <wangtile tileid="6128" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="6129" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="6130" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="6131" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="6132" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="6133" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6134" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="6135" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="6136" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="6137" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="6138" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="6139" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="6140" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="6141" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="6142" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="6143" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6239" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6272" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6273" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6274" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6275" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6176" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="6177" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="6178" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="6179" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="6180" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="6181" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="6182" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="6183" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="6184" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="6185" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="6186" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="6187" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="6188" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="6189" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="6190" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="6191" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="6224" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="6225" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="6226" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="6227" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="6228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="6276" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="6277" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="6278" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="6279" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="6280" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="6229" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="6230" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="6231" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="6232" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="6233" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="6234" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="6235" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="6236" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="6237" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="6238" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="6281" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="6282" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="6283" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="6284" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="6285" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="stone_wall" type="mixed" tile="4683">
   <wangcolor name="stone_wall" color="#f7c947" tile="4683" probability="1"/>
   <wangtile tileid="4526" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4527" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4528" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4529" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4530" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4531" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4532" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4533" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4534" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4535" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4536" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4537" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4538" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4539" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4540" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4541" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4637" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4670" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4671" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4672" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4673" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4574" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4575" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4576" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4577" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4578" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4579" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4580" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4581" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4582" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4583" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4584" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4585" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4586" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4587" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4588" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4589" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="4622" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="4623" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="4624" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="4625" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="4626" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4674" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4675" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4676" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4677" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4678" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4627" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="4628" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="4629" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="4630" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="4631" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="4632" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="4633" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="4634" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="4635" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="4636" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4679" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4680" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4681" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4682" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4683" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="ruin_wall" type="mixed" tile="4699">
   <wangcolor name="ruin_wall" color="#f7c947" tile="4699" probability="1"/>
   <wangtile tileid="4542" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4543" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4544" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4545" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4546" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4547" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4548" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4549" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4550" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4551" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4552" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4553" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4554" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4555" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4556" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4557" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4653" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4686" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4687" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4688" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4689" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4590" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4591" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4592" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4593" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4594" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4595" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4596" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4597" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4598" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4599" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4600" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4601" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4602" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4603" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4604" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4605" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="4638" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="4639" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="4640" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="4641" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="4642" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4690" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4691" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4692" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4693" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4694" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4643" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="4644" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="4645" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="4646" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="4647" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="4648" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="4649" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="4650" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="4651" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="4652" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4695" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4696" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4697" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4698" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4699" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="timber_front" type="mixed" tile="4861">
   <wangcolor name="timber_front" color="#f7c947" tile="4861" probability="1"/>
   <wangtile tileid="4704" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4705" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4706" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4707" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4708" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4709" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4710" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4711" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4712" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4713" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4714" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4715" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4716" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4717" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4718" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4719" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4815" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4848" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4849" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4850" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4851" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4752" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4753" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4754" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4755" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4756" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4757" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4758" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4759" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4760" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4761" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4762" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4763" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4764" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4765" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4766" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4767" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="4800" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="4801" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="4802" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="4803" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="4804" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4852" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4853" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4854" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4855" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4856" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4805" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="4806" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="4807" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="4808" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="4809" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="4810" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="4811" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="4812" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="4813" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="4814" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4857" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4858" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4859" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4860" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4861" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="stone_front" type="mixed" tile="4877">
   <wangcolor name="stone_front" color="#f7c947" tile="4877" probability="1"/>
   <wangtile tileid="4720" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4721" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4722" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4723" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4724" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4725" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4726" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4727" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4728" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4729" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4730" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4731" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4732" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4733" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4734" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4735" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4831" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4864" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4865" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4866" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4867" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4768" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4769" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4770" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4771" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4772" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4773" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4774" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4775" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4776" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4777" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4778" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4779" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4780" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4781" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4782" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4783" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="4816" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="4817" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="4818" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="4819" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="4820" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4868" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4869" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4870" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4871" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4872" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4821" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="4822" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="4823" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="4824" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="4825" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="4826" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="4827" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="4828" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="4829" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="4830" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4873" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4874" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4875" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4876" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4877" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="tile_roof" type="mixed" tile="4893">
   <wangcolor name="tile_roof" color="#f7c947" tile="4893" probability="1"/>
   <wangtile tileid="4736" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4737" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4738" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4739" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4740" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4741" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4742" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4743" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4744" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4745" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4746" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4747" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4748" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4749" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4750" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4751" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4847" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4880" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4881" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4882" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4883" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4784" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4785" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4786" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4787" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4788" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4789" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4790" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4791" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4792" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4793" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4794" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4795" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4796" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4797" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4798" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4799" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="4832" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="4833" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="4834" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="4835" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="4836" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4884" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4885" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4886" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4887" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4888" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4837" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="4838" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="4839" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="4840" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="4841" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="4842" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="4843" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="4844" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="4845" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="4846" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4889" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4890" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4891" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4892" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="4893" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="slate_roof" type="mixed" tile="5053">
   <wangcolor name="slate_roof" color="#f7c947" tile="5053" probability="1"/>
   <wangtile tileid="4896" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4897" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4898" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4899" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4900" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4901" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4902" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4903" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4904" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4905" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4906" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4907" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4908" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4909" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4910" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4911" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5007" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5040" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5041" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5042" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5043" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4944" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4945" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4946" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4947" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4948" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4949" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4950" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4951" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4952" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4953" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4954" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4955" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4956" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4957" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4958" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4959" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="4992" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="4993" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="4994" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="4995" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="4996" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5044" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5045" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5046" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5047" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5048" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4997" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="4998" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="4999" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="5000" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="5001" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="5002" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="5003" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="5004" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="5005" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="5006" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5049" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5050" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5051" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5052" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5053" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="thatch_roof" type="mixed" tile="5069">
   <wangcolor name="thatch_roof" color="#f7c947" tile="5069" probability="1"/>
   <wangtile tileid="4912" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4913" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4914" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4915" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4916" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4917" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4918" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4919" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4920" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4921" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4922" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4923" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4924" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4925" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4926" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4927" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5023" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5056" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5057" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5058" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5059" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4960" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4961" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4962" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4963" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4964" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4965" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4966" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4967" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4968" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4969" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4970" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4971" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4972" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4973" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4974" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4975" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="5008" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="5009" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="5010" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="5011" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="5012" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5060" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5061" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5062" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5063" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5064" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5013" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="5014" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="5015" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="5016" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="5017" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="5018" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="5019" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="5020" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="5021" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="5022" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5065" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5066" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5067" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5068" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5069" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="field" type="mixed" tile="5085">
   <wangcolor name="field" color="#f7c947" tile="5085" probability="1"/>
   <wangtile tileid="4928" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="4929" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4930" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4931" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4932" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="4933" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4934" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4935" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4936" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4937" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="4938" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="4939" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="4940" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="4941" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4942" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4943" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5039" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5072" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5073" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5074" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5075" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4976" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4977" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="4978" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4979" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4980" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4981" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="4982" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="4983" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="4984" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="4985" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="4986" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="4987" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="4988" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="4989" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="4990" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="4991" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="5024" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="5025" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="5026" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="5027" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="5028" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5076" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5077" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5078" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5079" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5080" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5029" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="5030" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="5031" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="5032" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="5033" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="5034" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="5035" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="5036" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="5037" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="5038" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5081" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5082" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5083" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5084" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5085" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="paving" type="mixed" tile="5245">
   <wangcolor name="paving" color="#f7c947" tile="5245" probability="1"/>
   <wangtile tileid="5088" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="5089" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="5090" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="5091" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="5092" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5093" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5094" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="5095" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="5096" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="5097" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="5098" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="5099" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="5100" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="5101" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="5102" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="5103" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5199" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5232" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5233" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5234" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5235" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5136" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5137" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="5138" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="5139" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="5140" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="5141" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="5142" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="5143" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="5144" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="5145" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="5146" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="5147" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="5148" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="5149" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="5150" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="5151" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="5184" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="5185" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="5186" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="5187" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="5188" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5236" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5237" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5238" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5239" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5240" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5189" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="5190" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="5191" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="5192" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="5193" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="5194" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="5195" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="5196" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="5197" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="5198" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5241" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5242" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5243" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5244" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5245" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="carpet" type="mixed" tile="5261">
   <wangcolor name="carpet" color="#f7c947" tile="5261" probability="1"/>
   <wangtile tileid="5104" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="5105" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="5106" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="5107" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="5108" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5109" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5110" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="5111" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="5112" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="5113" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="5114" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="5115" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="5116" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="5117" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="5118" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="5119" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5215" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5248" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5249" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5250" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5251" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5152" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5153" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="5154" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="5155" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="5156" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="5157" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="5158" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="5159" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="5160" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="5161" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="5162" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="5163" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="5164" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="5165" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="5166" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="5167" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="5200" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="5201" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="5202" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="5203" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="5204" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5252" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5253" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5254" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5255" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5256" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="5205" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="5206" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="5207" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="5208" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="5209" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="5210" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="5211" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="5212" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="5213" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="5214" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5257" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5258" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5259" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5260" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="5261" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="pipe" type="edge" tile="4262">
   <wangcolor name="pipe" color="#f7c947" tile="4262" probability="1"/>
   <wangtile tileid="4248" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="4249" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4250" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4251" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="4252" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="4253" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="4254" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="4255" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="4256" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="4257" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4258" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="4259" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4260" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="4261" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="4262" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="fence" type="edge" tile="5135">
   <wangcolor name="fence" color="#f7c947" tile="5135" probability="1"/>
   <wangtile tileid="5121" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="5122" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="5123" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="5124" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5125" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="5126" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="5127" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="5128" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="5129" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="5130" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="5131" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5132" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="5133" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="5134" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="5135" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
