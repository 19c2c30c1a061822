<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample: the Creed and short passages that echo it. Dates and genres are model-labelled. -->
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Nicene-Constantinopolitan Creed, in the Synodal text</title><author>Council of Constantinople</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="1654" notAfter="1667"/></creation>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="chu">
      <body>
        <p n="1">Вѣ́рꙋю во є҆ди́наго бг҃а ѻ҆ц҃а̀ вседержи́телѧ, творца̀ нб҃ꙋ и҆ землѝ, ви́димымъ же всѣ̑мъ и҆ неви́димымъ.</p>
        <p n="2">И҆ во є҆ди́наго гдⷭ҇а і҆и҃са хрⷭ҇та̀, сн҃а бж҃їѧ, є҆диноро́днаго, и҆́же ѿ ѻ҆ц҃а̀ рожде́ннаго пре́жде всѣ́хъ вѣ̑къ. Свѣ́та ѿ свѣ́та, бг҃а и҆́стинна ѿ бг҃а и҆́стинна, рожде́нна, несотворе́нна, є҆диносꙋ́щна ѻ҆ц҃ꙋ̀, и҆́мже всѧ̑ бы́ша.</p>
        <p n="3">На́съ ра́ди человѣ̑къ и҆ на́шегѡ ра́ди спасе́нїѧ сше́дшаго съ нб҃съ, и҆ воплоти́вшагосѧ ѿ дх҃а ст҃а и҆ мр҃і́и дв҃ы, и҆ вочл҃вѣ́чшасѧ.</p>
        <p n="4">Распѧ́таго же за ны̀ при понті́йстѣмъ пїла́тѣ, и҆ страда́вша, и҆ погребе́нна.</p>
        <p n="5">И҆ воскре́сшаго въ тре́тїй де́нь по писа́нїємъ.</p>
        <p n="6">И҆ возше́дшаго на нб҃са̀, и҆ сѣдѧ́ща ѡ҆деснꙋ́ю ѻ҆ц҃а̀.</p>
        <p n="7">И҆ па́ки грѧдꙋ́щаго со сла́вою сꙋди́ти живы̑мъ и҆ мє́ртвымъ, є҆гѡ́же црⷭ҇твїю не бꙋ́детъ конца̀.</p>
        <p n="8">И҆ въ дх҃а ст҃а́го, гдⷭ҇а, животворѧ́щаго, и҆́же ѿ ѻ҆ц҃а̀ и҆сходѧ́щаго, и҆́же со ѻ҆ц҃е́мъ и҆ сн҃омъ спокланѧ́ема и҆ ссла́вима, глаго́лавшаго прⷪ҇ро́ки.</p>
        <p n="9">Во є҆ди́нꙋ ст҃ꙋ́ю, собо́рнꙋю и҆ а҆пⷭ҇льскꙋю цр҃ковь.</p>
        <p n="10">И҆сповѣ́дꙋю є҆ди́но креще́нїе во ѡ҆ставле́нїе грѣхѡ́въ.</p>
        <p n="11">Ча́ю воскресе́нїѧ ме́ртвыхъ,</p>
        <p n="12">и҆ жи́зни бꙋ́дꙋщагѡ вѣ́ка. А҆ми́нь.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John</title><author>Elizabeth Bible</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="1751" notAfter="1751"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="chu">
      <body>
        <p n="1.1">Въ нача́лѣ бѣ̀ сло́во, и҆ сло́во бѣ̀ къ бг҃ꙋ, и҆ бг҃ъ бѣ̀ сло́во.</p>
        <p n="1.2">Се́й бѣ̀ и҆сконѝ къ бг҃ꙋ:</p>
        <p n="1.3">всѧ̑ тѣ́мъ бы́ша, и҆ без̾ негѡ̀ ничто́же бы́сть, є҆́же бы́сть.</p>
        <p n="1.4">Въ то́мъ живо́тъ бѣ̀, и҆ живо́тъ бѣ̀ свѣ́тъ человѣ́кѡмъ:</p>
        <p n="1.5">и҆ свѣ́тъ во тьмѣ̀ свѣ́титсѧ, и҆ тьма̀ є҆гѡ̀ не ѡ҆б̾ѧ́тъ.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John, in normalised Old Church Slavonic</title><author>Cyril and Methodius</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0863" notAfter="0885"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="chu">
      <body>
        <p n="1.1">Искони бѣ слово, и слово бѣ отъ бога, и богъ бѣ слово.</p>
        <p n="1.3">Вьсѣ тѣмь бꙑшѧ, и без него ничьтоже не бꙑстъ, еже бꙑстъ.</p>
        <p n="1.4">Въ томь животъ бѣ, и животъ бѣ свѣтъ чловѣкомъ.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Psalms</title><author>Elizabeth Bible</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="1751" notAfter="1751"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="chu">
      <body>
        <p n="35.10">Ꙗ҆́кѡ ᲂу҆ тебє̀ и҆сто́чникъ живота̀, во свѣ́тѣ твое́мъ ᲂу҆́зримъ свѣ́тъ.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Evening hymn, in civil letters</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass><keywords><term type="genre">Hymn</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="chu">
      <body>
        <p n="1">Свете тихий святыя славы, безсмертнаго Отца небеснаго, святаго, блаженнаго, Иисусе Христе: пришедше на запад солнца, видевше свет вечерний, поем Отца, Сына и Святаго Духа, Бога.</p>
      </body>
    </text>
  </TEI>
</teiCorpus>
