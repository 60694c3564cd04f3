# The styles that the demo's outfits for men are drawn from, written as in women.yaml.

suited:
  titles: [Signing day, Best man, The interview, City desk, Sharp at nine, Awards night, Head office, Closing remarks]
  contexts: [work, formal, wedding]
  palettes: [white navy burgundy chestnut, powder_blue charcoal navy black, white slate forest_green oxblood, ivory tobacco midnight espresso, pale_pink midnight plum black]
  slots:
    - [suit main wool slim|regular long notch, suit main+pewter stripes wool regular long peak]
    - [dress_shirt light cotton long slim italian]
    - [overcoat camel|charcoal wool long, "-", "-"]
    - [lace_ups leather leather flat, loafers leather leather flat]
    - [tie accent+light stripes|dots silk, tie accent silk]
    - [watch silver+leather metal, satchel leather leather]

ivy:
  titles: [Campus classic, Boathouse, Faculty lunch, Reunion, Smart Friday, Clubhouse, Back to term, Regatta]
  contexts: [work, weekend, casual]
  palettes: [light_blue navy burgundy chestnut, white forest_green mustard cognac, pale_pink navy kelly_green tan, cream burgundy navy oxblood]
  slots:
    - [oxford_shirt light cotton long button_down, oxford_shirt white+steel_blue stripes cotton long button_down, rugby_shirt main+light stripes cotton long, polo accent cotton short]
    - [chinos khaki|stone|sand cotton slim|regular waist=mid leg=straight|narrow plain, jeans denim regular waist=mid leg=straight plain]
    - [blazer main wool long notch, sweater main knit long crew|v_neck, cardigan main wool long, bomber_jacket main+cream wool long]
    - [loafers leather leather|suede flat, sneakers white canvas flat]
    - [belt leather leather]
    - [watch silver+leather metal, glasses chestnut, baseball_cap accent cotton]

workwear:
  titles: [Workshop, Built to last, Timber yard, Early shift, Cabin weekend, Well worn, Sawdust, Open road]
  contexts: [casual, outdoors, weekend]
  palettes: [ecru caramel brick cognac, oatmeal army_green mustard chestnut, off_white indigo burnt_orange tan, heather_grey tobacco forest_green chocolate]
  slots:
    - [flannel_shirt accent+midnight checks cotton long, henley light cotton long, shirt stonewash denim long classic]
    - [jeans raw_indigo|rinse_wash|dark_wash regular|relaxed waist=mid|high leg=straight plain, trousers walnut|olive canvas relaxed waist=mid leg=straight plain]
    - [field_jacket main canvas long, denim_jacket dark_wash|mid_wash long, gilet main nylon]
    - [combat_boots leather leather heel_height=low, ankle_boots leather suede flat]
    - [beanie accent knit, flat_cap walnut+light herringbone tweed, "-"]
    - [belt leather leather, backpack olive canvas]

streetwear:
  titles: [Drop day, Half-pipe, Corner shop, Night market, Mixtape, Underpass, Pick-up game, Rooftops]
  contexts: [casual, festival, weekend]
  palettes: [white black orange black, cream bottle_green butter brown, heather_grey royal_blue scarlet black, ecru mocha sky_blue brown, white purple marigold black]
  slots:
    - [hoodie main|accent cotton long loose, t_shirt light+main graphic cotton short loose crew, sweatshirt light+main graphic cotton long relaxed crew]
    - [jeans denim loose|relaxed waist=low|mid leg=straight plain|decorated, cargo_trousers olive|black|stone cotton loose waist=mid leg=straight plain, cargo_trousers olive+khaki+espresso camouflage cotton relaxed waist=mid narrow plain, joggers main cotton relaxed waist=mid narrow plain]
    - [puffer_jacket main|accent nylon long zip, bomber_jacket main nylon long zip, windbreaker accent nylon long zip, "-"]
    - [sneakers white+accent leather flat, sneakers main+white suede flat]
    - [baseball_cap main cotton, bucket_hat light cotton, beanie accent knit]
    - [belt_bag black nylon, backpack black nylon, necklace silver metal]

coast:
  titles: [Marina, Aperitivo, Coast road, Long lunch, Deck chair, Palm court, Low tide, Postcard]
  contexts: [holiday, summer, travel]
  palettes: [white navy sky_blue tan, ecru olive terracotta tobacco, ivory teal coral cognac, cream sand sage tan]
  slots:
    - [resort_shirt main+light+accent floral viscose short camp, shirt light|accent linen long relaxed band, polo accent knit short, t_shirt light+main stripes cotton short crew]
    - [bermuda_shorts stone|main cotton regular waist=mid plain, trousers light|sand linen relaxed waist=mid leg=straight plain, swim_shorts accent nylon regular waist=mid plain]
    - [espadrilles main canvas flat, loafers leather suede flat, sandals leather leather flat]
    - [fedora sand+main straw, tote ecru canvas]
    - [sunglasses chestnut|black]
    - [watch silver+leather metal, "-"]

modernist:
  titles: [Drawing board, Concrete and glass, Private view, Monochrome, Night train, Espresso bar, Winter light, Plain speaking]
  contexts: [work, evening, winter]
  palettes: [oatmeal charcoal camel black, off_white midnight slate black, cream espresso taupe chocolate, light_grey black forest_green black]
  slots:
    - [turtleneck_sweater light|main wool long turtleneck, sweater light|accent cashmere long crew, t_shirt light cotton short crew]
    - [tailored_trousers main wool slim|relaxed waist=mid narrow plain, jeans washed_black|rinse_wash slim waist=mid narrow plain]
    - [overcoat accent wool long, overcoat accent+light herringbone wool long, raincoat stone cotton long, pea_coat navy wool long double_breasted]
    - [chelsea_boots leather leather|suede heel_height=low, sneakers white leather flat]
    - [scarf light|accent cashmere, gloves leather leather, glasses black]
    - [watch silver+black metal, tote leather leather]

rider:
  titles: [Last orders, Two wheels, Amplifier, Midnight diner, Garage band, Highway, Vinyl night, Headliner]
  contexts: [evening, festival, casual]
  palettes: [white black burgundy black, heather_grey washed_black cherry black, ecru charcoal rust chocolate]
  slots:
    - [t_shirt light cotton short slim crew, t_shirt main+light graphic|stripes cotton short crew, flannel_shirt accent+black checks cotton long]
    - [jeans washed_black|grey|dark_wash slim|tight waist=mid|low narrow plain|decorated, jeans mid_wash slim waist=mid flared plain]
    - [biker_jacket leather leather long zip, bomber_jacket tobacco suede long zip, denim_jacket stonewash long]
    - [chelsea_boots leather leather heel_height=low, combat_boots leather leather heel_height=low]
    - [sunglasses black]
    - [belt leather leather, ring silver metal, bandana accent+white paisley cotton]

trail:
  titles: [Trailhead, Above the trees, Base camp, First frost, Lakeside, Ridge walk, Packed light, Weather permitting]
  contexts: [outdoors, travel, winter]
  palettes: [oatmeal forest_green burnt_orange tobacco, heather_grey petrol mustard brown, cream brick navy chestnut, stone moss tomato walnut]
  slots:
    - [sweater light+main geometric wool long crew, sweatshirt light fleece long, long_sleeve_top light wool long crew]
    - [cargo_trousers khaki|graphite nylon regular waist=mid narrow plain, trousers walnut corduroy regular waist=mid leg=straight plain]
    - [parka main cotton long hood, puffer_jacket accent|main nylon long zip, windbreaker accent nylon long hood zip]
    - [hiking_boots leather suede flat]
    - [backpack main|accent nylon]
    - [beanie accent knit, socks accent+light stripes wool, gloves graphite wool]
